package fulcrum.analysis.audit;

import com.google.common.base.Suppliers;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.sensitivity.Sensitivity;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Steps;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Actor;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.program.ProgramSlice;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values that a cure may change, and which of them bear on the scenario at all. */
final class Levers {
    private static final String EVEN_CHANCE = "50%";

    private final Evidence evidence;
    private final Budget budget;
    private final Map<String, Boolean> bearing = new HashMap<>();
    private final Supplier<Program> written;

    Levers(Evidence evidence, Budget budget) {
        this.evidence = evidence;
        this.budget = budget;
        written = Suppliers.memoize(() -> program(evidence.scenario()));
    }

    /** Each with its neighbouring values. Those whose names the sentence suggests come first. */
    List<Variation> settings(String sentence) {
        String words = Words.key(sentence.replaceAll("\\W+", " "));
        return Sensitivity.Scope.RULES.paths(evidence.unchanged()).stream()
                .filter(path -> !path.slot().field().isRuling() || !isChance(path.slot()))
                .sorted(Comparator.comparing((Variation path) -> Stream.of(
                                        Words.key(path.name()).split("[.-]"))
                                .noneMatch(part -> ("-" + words + "-").contains("-" + part + "-")))
                        .thenComparing(path -> path.slot().field().isRuling()))
                .toList();
    }

    /** The numbers on the sheets, the opposition's first. */
    List<Variation> characters() {
        Scenario scenario = evidence.unchanged();
        List<Actor> ours = Side.first(scenario).members();
        return Sensitivity.Scope.CHARACTERS.paths(scenario).stream()
                .filter(path -> path.slot().given() && Steps.isNumber(path.slot()))
                .sorted(Comparator.comparing(path -> !Collections.disjoint(
                        ours,
                        scenario.named(path.slot().segments().get(1).name().text()))))
                .toList();
    }

    /** Each ruling, with its other values. One that says how often something applies is tried at an even chance. */
    List<Variation> rulings() {
        return Sensitivity.Scope.RULINGS.paths(evidence.unchanged()).stream()
                .map(path -> isChance(path.slot())
                        ? new Variation(
                                path.name(),
                                path.slot(),
                                Stream.of(EVEN_CHANCE, "100%")
                                        .filter(value -> !Steps.same(
                                                path.slot(), value, path.slot().shown()))
                                        .toList())
                        : path)
                .toList();
    }

    /** Whether it alters the trial. With every action on offer, no strategy hides a rule. */
    boolean bears(Variation path) {
        if (!bearing.containsKey(path.name())) {
            bearing.put(
                    path.name(),
                    IntStream.range(0, path.size())
                            .anyMatch(i -> Outcome.of(() -> !ProgramSlice.same(
                                            written.get(),
                                            program(evidence.scenario().with(List.of(path.change(i))))))
                                    .value()
                                    .orElse(false)));
        }
        return bearing.getOrDefault(path.name(), true);
    }

    private Program program(Scenario scenario) {
        evidence.requireWanted();
        budget.spend(evidence.cost().setUp());
        return scenario.compile(Play.AS_WRITTEN.watching(Play.Watch.ACTIONS)).program();
    }

    private static boolean isChance(Slot slot) {
        return slot.kind() instanceof Kind.Decimal decimal && decimal.percent();
    }
}
