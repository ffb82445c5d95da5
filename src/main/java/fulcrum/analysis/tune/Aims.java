package fulcrum.analysis.tune;

import fulcrum.analysis.Effort;
import fulcrum.analysis.options.Appraisal;
import fulcrum.analysis.options.PlayBudget;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.WorthMetric;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a tuning must meet, and how a candidate is measured for it.
 *
 * @param typed the targets, as the designer gave them
 * @param against strategies for the opponents, under each of which the targets must hold; with none, the file's own
 */
public record Aims(Scenario scenario, List<Target> typed, List<String> against) {
    public Aims {
        if (!against.isEmpty() && opponents(scenario, typed).isEmpty()) {
            throw new Refusal("Nobody in this scenario has an opponent to play those strategies.");
        }
        // A misspelt name is refused now, rather than for every candidate.
        against.forEach(name -> scenario.with(ScenarioEdits.playing(opponents(scenario, typed), name)));
    }

    /** The side of the first character whom a target names, or else of the first player. */
    static Alliances alliances(Scenario scenario, List<Target> targets) {
        return Alliances.around(
                scenario,
                targets.stream()
                        .flatMap(target -> scenario.named(target.metric().subject()).stream())
                        .filter(scenario.cast()::contains)
                        .findFirst()
                        .orElseGet(scenario::firstPlayer));
    }

    private static List<Actor> opponents(Scenario scenario, List<Target> targets) {
        return alliances(scenario, targets).theirs();
    }

    /** Each typed target once for each strategy. An option's worth is under strong play, and so comes only once. */
    List<Target> targets() {
        return typed.stream()
                .flatMap(target -> against.isEmpty() || isWorth(target.metric())
                        ? Stream.of(target)
                        : against.stream()
                                .map(name -> new Target(
                                        under(name, target.metric()), target.low(), target.high(), target.strict())))
                .toList();
    }

    /** The metrics of the targets that one run measures. */
    List<Measured> played() {
        return Target.metrics(typed).stream().filter(metric -> !isWorth(metric)).toList();
    }

    /** Whether one run of a candidate measures all. */
    boolean takeOneRun() {
        return against.isEmpty() && played().size() == Target.metrics(typed).size();
    }

    /** What the options that the targets name are worth in a candidate. */
    Map<Measured, Estimate> worths(Scenario candidate, Effort effort) {
        Map<Measured, Estimate> worths = new LinkedHashMap<>();
        for (Measured metric : Target.metrics(typed)) {
            WorthMetric.optionOf(metric, scenario.game())
                    .ifPresent(option ->
                            worths.put(metric, Appraisal.worthOf(option, candidate, PlayBudget.BRIEF, effort)));
        }
        return worths;
    }

    /** Every metric of a candidate as written, with the targets' under each strategy, and these worths. */
    VariantEstimates read(Scenario candidate, Map<Measured, Estimate> worths, Effort effort) {
        Map<Measured, Estimate> more = new LinkedHashMap<>(worths);
        for (int i = 0; i < against.size() && !played().isEmpty(); i++) {
            String name = against.get(i);
            VariantEstimates reading = VariantEstimates.of(
                    candidate.with(ScenarioEdits.playing(opponents(candidate, typed), name)),
                    played(),
                    Batch.stream(effort, i));
            played().forEach(metric -> more.put(under(name, metric), reading.get(metric)));
        }
        return VariantEstimates.of(candidate, List.of(), effort)
                .having(played())
                .with(more);
    }

    private boolean isWorth(Measured metric) {
        return WorthMetric.optionOf(metric, scenario.game()).isPresent();
    }

    private static Measured under(String strategy, Measured metric) {
        Gauge gauge = metric.gauge();
        return new Measured(
                metric.subject(), new Gauge(gauge.name() + " against " + strategy, gauge.rate(), gauge.meaning()));
    }
}
