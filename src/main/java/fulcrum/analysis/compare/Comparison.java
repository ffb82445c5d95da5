package fulcrum.analysis.compare;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Gaps;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Readings;
import fulcrum.analysis.variant.Variant;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Variants of a scenario, each against the same base. */
public record Comparison(
        Scenario scenario, VariantEstimates base, List<Rival> rivals, Faults faults, Provenance.Basis basis) {
    public static final int MOST_VARIANTS = 100;

    /** A variant that is yet to be made, since it may turn out not to be a valid scenario. */
    public record Entrant(String label, Supplier<Scenario> scenario) {
        public static Entrant of(Scenario base, Variant variant) {
            return new Entrant(variant.label(), () -> base.with(variant.changes()));
        }
    }

    /** A variant that was measured. */
    public record Rival(String label, Scenario scenario, VariantEstimates reading) {}

    /** What one variant does to one metric. */
    public record Shift(Rival rival, Measured metric, Estimate base, Estimate value) {
        public Estimate difference() {
            return value.minus(base);
        }
    }

    /** Measures these metrics, or all if there are none, with this effort for the base and for each variant. */
    public static Comparison of(Scenario scenario, List<Entrant> entrants, List<Measured> metrics, Effort effort) {
        if (entrants.isEmpty()) {
            throw new Refusal(
                    "Say what to compare it with: another file, --with PATH=VALUE, or a `compare` saved in the file.");
        }
        if (entrants.size() > MOST_VARIANTS) {
            throw new Refusal("The limit is " + MOST_VARIANTS + " variants in one comparison. Try `sweep`.");
        }
        List<Entrant> all = Stream.concat(Stream.of(new Entrant("The base", () -> scenario)), entrants.stream())
                .toList();
        List<Outcome<VariantEstimates>> outcomes =
                Readings.of(all, entrant -> entrant.scenario().get(), metrics, effort);
        VariantEstimates base = outcomes.get(0).orElseThrow();
        List<Rival> rivals = new ArrayList<>();
        Faults faults = new Faults();
        for (int i = 1; i < all.size(); i++) {
            Entrant entrant = all.get(i);
            outcomes.get(i)
                    .value()
                    .ifPresent(reading -> rivals.add(
                            new Rival(entrant.label(), entrant.scenario().get(), reading)));
            faults.add(entrant::label, outcomes.get(i));
        }
        if (rivals.isEmpty()) {
            throw faults.count() == entrants.size() ? faults.refusal() : new CancellationException();
        }
        return new Comparison(scenario, base, List.copyOf(rivals), faults, VariantEstimates.basis(outcomes, effort));
    }

    /** Where a variant has another protagonist, it is that character's score that stands against the base's. */
    public Optional<Shift> shift(Rival rival, Measured metric) {
        Optional<Estimate> value = rival.reading().find(shown(rival, metric));
        return value.flatMap(found -> base.find(metric).map(before -> new Shift(rival, metric, before, found)));
    }

    /** The metric, or what stands in for it in this variant. */
    Measured shown(Rival rival, Measured metric) {
        return Headline.inVariant(metric, scenario, rival.reading(), rival::scenario);
    }

    /** The variants that lack the metric. */
    Gaps gaps(Measured metric) {
        Gaps gaps = new Gaps(metric);
        rivals.forEach(rival -> gaps.add(rival::label, rival.reading(), shown(rival, metric)));
        return gaps;
    }

    /** For each variant that has the metric. */
    public List<Shift> shifts(Measured metric) {
        return rivals.stream().flatMap(rival -> shift(rival, metric).stream()).toList();
    }

    /** For each metric that the variant shares with the base. */
    public List<Shift> shifts(Rival rival) {
        return base.metrics().stream()
                .flatMap(metric -> shift(rival, metric).stream())
                .toList();
    }
}
