package fulcrum.rules.write;

import fulcrum.language.Expr;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Feature;
import fulcrum.strategy.Quantity;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes down what a decision's {@linkplain Feature features} are, for a search to read. */
record FeatureLog(Writer writer, Decision decision, Map<Integer, Offer> offers) {
    /** Enough to show what values a feature of the items takes. */
    private static final int MOST_ITEMS = 64;

    /** @param scope as a strategy's line sees it */
    void write(Flag deciding, Scope<Local> scope) {
        List<Feature> features = decision.features();
        for (int i = 0; i < features.size(); i++) {
            Feature feature = features.get(i);
            String observation = Feature.observation(decision, i);
            if (feature.ofItem().isEmpty()) {
                log(feature, observation, deciding, scope);
                continue;
            }
            Offer offer = Objects.requireNonNull(
                    offers.get(decision.actions().indexOf(feature.ofItem().orElseThrow())));
            Expr.Name item = offer.option().items().orElseThrow().item();
            int entries = offer.entries().size();
            for (int at = 0; at < entries; at += 1 + entries / MOST_ITEMS) {
                Entry entry = offer.entries().get(at);
                log(
                        feature,
                        observation,
                        deciding.and(offer.allows(entry)),
                        scope.with(item, new Local.Fixed(entry.value())));
            }
        }
    }

    private void log(Feature feature, String observation, Flag due, Scope<Local> scope) {
        Emitter out = writer.out;
        Flag known = feature.guard()
                .map(guard -> out.andThen(due, () -> writer.holds(guard, scope)))
                .orElse(due);
        out.script().when(due.unless(known), () -> out.script().observe(observation, Value.ZERO, Value.ZERO));
        out.when(known, () -> {
            Quantity number = writer.aside(() -> writer.expressions.number(feature.value(), scope));
            out.script().observe(observation, Value.ONE, feature.logged(out.calculator(), number));
            return true;
        });
    }
}
