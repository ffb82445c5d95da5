package fulcrum.analysis.sensitivity;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Readings;
import fulcrum.analysis.variant.Steps;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.analysis.variant.Variation;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Format;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.scenario.Slot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What changing one value at a time does to a metric.
 *
 * @param swings largest first, and those that move nothing last
 */
public record Sensitivity(
        Scenario scenario,
        Measured metric,
        Estimate base,
        List<Swing> swings,
        List<String> cautions,
        Faults faults,
        Provenance.Basis basis) {
    public static final int MOST_STEPS = 5_000;

    /** One other value of a path. It is {@code measurable} if its difference from the base is more than luck. */
    public record Step(String value, Estimate estimate, Estimate difference, boolean measurable) {}

    /** The steps of one path. They are never averaged: a step may do nothing where its opposite does much. */
    public record Swing(Variation path, List<Step> steps) {
        /** From the lowest result to the highest, among the base and the steps that measurably differ from it. */
        public double size() {
            DoubleSummaryStatistics changes = steps.stream()
                    .filter(Step::measurable)
                    .mapToDouble(step -> step.difference().value())
                    .summaryStatistics();
            return Math.max(0, changes.getMax()) - Math.min(0, changes.getMin());
        }

        public boolean isRuling() {
            return path.slot().field().isRuling();
        }
    }

    private record Nudge(Variation path, int position) {}

    /** Which values are stepped. */
    public enum Scope {
        /** Only the gaps in the written rules. */
        RULINGS,
        /** Settings, rulings and params; and a rules file's tables and shared fields. */
        RULES,
        /** The values of the characters who are in play. */
        CHARACTERS,
        ALL;

        private boolean holds(Scenario scenario, Slot slot) {
            String section = slot.segments().get(0).name().key();
            return switch (this) {
                case RULINGS -> slot.isSetting() && slot.field().isRuling();
                case RULES ->
                    slot.isSetting()
                            || section.equals(Format.PARAMS.key())
                            || (scenario.rulesFile().isPresent()
                                    && scenario.game().sections().stream()
                                            .anyMatch(own ->
                                                    section.equals(own.key().split("\\.", -1)[0])));
                case CHARACTERS ->
                    section.equals("characters")
                            && !Collections.disjoint(
                                    scenario.named(slot.segments().get(1).name().text()), scenario.cast());
                case ALL -> !section.equals("characters") || CHARACTERS.holds(scenario, slot);
            };
        }

        /** Each path with its neighbouring values; one that has none, such as a title, is left out. */
        public List<Variation> paths(Scenario scenario) {
            return scenario.slots().stream()
                    .filter(slot -> holds(scenario, slot))
                    .map(slot -> new Variation(name(scenario, slot), slot, Steps.beside(scenario, slot)))
                    .filter(path -> path.size() > 0 && (path.slot().given() || canBeAdded(scenario, path)))
                    .toList();
        }

        /** A part of something that the file lacks, such as the stat of a check in a fight, cannot stand alone. */
        private static boolean canBeAdded(Scenario scenario, Variation path) {
            return IntStream.range(0, path.size())
                    .anyMatch(position -> Outcome.of(() -> scenario.with(List.of(path.change(position))))
                            .value()
                            .isPresent());
        }

        /** Without its section, where the rest is enough to name it. */
        private static String name(Scenario scenario, Slot slot) {
            String rest = slot.path().substring(slot.path().indexOf('.') + 1);
            boolean enough = slot.isSetting()
                    || (slot.segments().size() > 2
                            && scenario.slots().stream()
                                            .filter(other -> other.path().endsWith("." + rest))
                                            .count()
                                    == 1);
            return enough ? rest : slot.path();
        }
    }

    /** With this effort for the base and for each step. */
    public static Sensitivity of(Scenario scenario, List<Variation> paths, Measured metric, Effort effort) {
        List<Nudge> changes = paths.stream()
                .flatMap(path -> path.ascending().stream()
                        .filter(position -> path.distance(position) > 0)
                        .map(position -> new Nudge(path, position)))
                .toList();
        if (changes.isEmpty()) {
            throw new Refusal(
                    "There is no value to step. Name the paths with --vary, and values other than the file's.");
        } else if (changes.size() > MOST_STEPS) {
            throw new Refusal("The limit is " + Numbers.count(MOST_STEPS, "step") + " to try, not "
                    + Numbers.count(changes.size()) + ". Name fewer paths with --vary.");
        }
        List<Supplier<Scenario>> cells = new ArrayList<>(List.<Supplier<Scenario>>of(() -> scenario));
        changes.forEach(change ->
                cells.add(() -> scenario.with(List.of(change.path().change(change.position())))));
        List<Outcome<VariantEstimates>> outcomes =
                Readings.having(cells, Supplier::get, List.of(metric, Walkovers.SHARE), effort);
        Estimate base = outcomes.get(0).orElseThrow().get(metric);

        Noise noise = Noise.among(changes.size());
        Map<Variation, List<Step>> steps = new LinkedHashMap<>();
        Faults faults = new Faults();
        for (int i = 0; i < changes.size(); i++) {
            Nudge change = changes.get(i);
            Outcome<VariantEstimates> outcome = outcomes.get(i + 1);
            faults.add(() -> change.path().label(change.position()), outcome);
            outcome.value().map(reading -> reading.get(metric)).ifPresent(estimate -> {
                Estimate difference = estimate.minus(base);
                String value = change.path().values().get(change.position());
                steps.computeIfAbsent(change.path(), unused -> new ArrayList<>())
                        .add(new Step(value, estimate, difference, noise.sign(difference) != 0));
            });
        }
        if (steps.isEmpty()) {
            throw faults.count() == changes.size() ? faults.refusal() : new CancellationException();
        }
        List<Swing> swings = steps.entrySet().stream()
                .map(path -> new Swing(path.getKey(), List.copyOf(path.getValue())))
                .sorted(Comparator.comparingDouble(Swing::size).reversed())
                .toList();
        List<String> cautions = Walkovers.notes(
                outcomes.stream().flatMap(outcome -> outcome.value().stream()).toList());
        return new Sensitivity(
                scenario, metric, base, swings, cautions, faults, VariantEstimates.basis(outcomes, effort));
    }

    /** The swings that are more than luck. */
    public List<Swing> movers() {
        return swings.stream().filter(swing -> swing.size() > 0).toList();
    }
}
