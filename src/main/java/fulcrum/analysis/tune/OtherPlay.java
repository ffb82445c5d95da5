package fulcrum.analysis.tune;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.options.PlayBudget;
import fulcrum.analysis.strong.DoubleOracle;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.TargetWords;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Alliances;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.rules.form.DecisionForms;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How a tuning's best candidate holds up when people play it otherwise.
 *
 * @param checks the targets under each way to play, by its name
 */
public record OtherPlay(Map<String, TargetCheck> checks, TargetCheck asWritten) {
    private static final long TRIALS = 131_072;
    private static final int MOST_STRATEGIES = 8;

    /** Under strong play by both sides, and with the opponents playing each other strategy that the scenario knows. */
    public static Optional<OtherPlay> of(Tuning tuning, Effort effort) {
        Aims aims = tuning.aims();
        List<Target> targets = aims.typed().stream()
                .filter(target -> aims.played().contains(target.metric()))
                .toList();
        Scenario tuned = tuning.grid().apply(tuning.best().point(), tuning.scenario());
        if (targets.isEmpty()
                || tuned.game().decisions().isEmpty()
                || effort.watch().cancelled()) {
            return Optional.empty();
        }
        Effort each = Batch.stream(effort, DoubleOracle.FRESH).withDepth(new Effort.Trials(TRIALS));
        Alliances alliances = Aims.alliances(tuned, targets);
        Map<String, Scenario> ways = new LinkedHashMap<>();
        Outcome.of(() -> StrongPlay.forBoth(tuned, alliances, PlayBudget.BRIEF.states(), PlayBudget.BRIEF.work(), each))
                .value()
                .ifPresent(strong -> ways.put(
                        (alliances.opposed() ? "both sides" : alliances.name()) + " playing "
                                + (strong.hasPerfectPlayers() ? "perfectly" : "as learned"),
                        strong));
        // Solving or learning the others again for each of these would take too long.
        List<String> others = tuned.hasPerfectPlayers() ? List.of() : tuned.strategyNames();
        others.stream()
                .filter(name -> !alliances.theirs().stream()
                        .allMatch(actor -> Words.key(actor.strategy().name()).equals(Words.key(name))))
                .filter(name -> !name.equals(DecisionForms.RANDOM))
                .limit(MOST_STRATEGIES)
                .forEach(name -> ScenarioEdits.ifSound(tuned, ScenarioEdits.playing(alliances.theirs(), name))
                        .ifPresent(played -> ways.put(alliances.flipped().name() + " playing " + name, played)));
        List<String> names = List.copyOf(ways.keySet());
        List<Outcome<TargetCheck>> outcomes = Batch.of(
                List.copyOf(ways.values()),
                each,
                (played, share) -> new TargetCheck(
                        targets,
                        VariantEstimates.of(played, aims.played(), share).having(aims.played())));
        Map<String, TargetCheck> checks = new LinkedHashMap<>();
        IntStream.range(0, names.size())
                .forEach(i -> outcomes.get(i).value().ifPresent(check -> checks.put(names.get(i), check)));
        return Optional.of(new OtherPlay(
                        checks, new TargetCheck(targets, tuning.best().check().reading())))
                .filter(unused -> !checks.isEmpty());
    }

    /** For a tuning that meets its targets: whether that lasts. */
    String sentence() {
        long missed = checks.values().stream()
                .filter(check -> check.verdict() == Verdict.MISSED)
                .count();
        if (missed == 0) {
            return "No other play that was tried clearly misses.";
        }
        Map.Entry<String, TargetCheck> worst =
                Collections.max(checks.entrySet(), Comparator.comparingDouble(entry -> miss(entry.getValue())));
        return "But that depends on how people play: with " + worst.getKey() + ", "
                + TargetWords.shortfalls(worst.getValue()) + ".";
    }

    Section section() {
        List<Measured> metrics = Target.metrics(asWritten.targets());
        List<String> columns = new ArrayList<>(List.of("Play"));
        metrics.forEach(metric -> columns.addAll(List.of(metric.name(), metric.name() + " moves by")));
        columns.add("Verdict");
        ResultTable.Builder table = ResultTable.titled("Under other play", columns);
        checks.forEach((name, check) -> {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(name)));
            for (Measured metric : metrics) {
                Estimate value = check.reading().get(metric);
                row.add(Cell.of(value, Measurement.unit(metric)));
                row.add(Cell.difference(value.minus(asWritten.reading().get(metric)), Measurement.unit(metric)));
            }
            row.add(Cell.text(Words.of(check.verdict())));
            table.row(row);
        });
        return new Section(
                "Under other play",
                List.of(
                        table.build(),
                        Block.paragraph(
                                "To tune for several ways to play at once, list the opponents' strategies with --against-strategies.")));
    }

    private static double miss(TargetCheck check) {
        return check.targets().stream()
                .filter(target -> check.verdict(target) == Verdict.MISSED)
                .mapToDouble(target -> target.miss(check.estimate(target)).value() / target.scale())
                .sum();
    }
}
