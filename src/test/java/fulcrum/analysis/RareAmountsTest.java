package fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.variant.Lock;
import fulcrum.dice.Distribution;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Script;
import fulcrum.program.Variable;
import fulcrum.result.Estimate;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RareAmountsTest {
    /** Each check passes on a 100 alone. */
    private static final String LONG_SHOT = """
            game: oneshot
            rules: {roll: d100, naturals: false, resolve: 0}
            characters: {b: {}}
            conflicts:
              - {check: {who: b, stat: speed, target: 104}, repeat: 3}
            """;

    private static final Measured AMOUNT = new Measured(Measured.ALL, new Gauge("amount", "an amount"));

    private final Script script = new Script();
    private final Variable amount = script.variable("amount", 0, 0, 1L << 40);

    private Compiled compiled() {
        script.measure(AMOUNT.name(), amount, 1);
        return new Compiled(script.finish(), List.of(AMOUNT), Map.of(), List.of(), Map.of());
    }

    private static Sample sample(Compiled compiled, long trials, long seed) {
        return Sample.of(compiled, trials, Lock.trials(1, seed).withThreads(1));
    }

    /** 400 seeds at 95% give 380 with a standard deviation of 4.4; the bound is 3.5 of those below. */
    private static void assertCovers(Compiled compiled, Measured metric, double truth) {
        assertThat(LongStream.range(0, 400)
                        .filter(seed ->
                                sample(compiled, 1_000, seed).estimate(metric).contains(truth))
                        .count())
                .isGreaterThanOrEqualTo(365);
    }

    /** Three wins have a chance of 1e-6, two or more 2.98e-4, and one or more 0.029701; the mean is 0.03. */
    @ParameterizedTest
    @CsvSource({
        "1000000 * (b.win == 1), 1",
        "10000 * (b.wins >= 2), 2.98",
        "100 * (b.wins >= 1), 2.9701",
        "500 - 10000 * (b.wins >= 2), 497.02",
        "b.wins + 1000000 * (b.wins == 3), 1.03",
        "1000000 * (b.wins == 3) - 1000000 * (b.wins == 2), -296"
    })
    void intervalsOfRarePayoutsCoverTheTruth(String payout, double truth) {
        Scenario scenario = Examples.read(LONG_SHOT).withMeasure("payout", payout);

        assertCovers(scenario.compile(), scenario.metric("payout"), truth);
    }

    @Test
    void aPayoutThatWasNeverSeenDoesNotMeetATarget() {
        Scenario scenario = Examples.read(LONG_SHOT).withMeasure("payout", "1000000 * (b.win == 1)");
        List<Target> targets = List.of(Target.parse(scenario, "all.payout <= 0.5"));

        assertThat(LongStream.range(0, 5)
                        .mapToObj(seed -> TargetCheck.of(scenario, targets, Lock.trials(1_000, seed))
                                .verdict()))
                .doesNotContain(Verdict.MET);
    }

    @Test
    void aRarePrizeAmongOrdinaryGainsIsAllowedFor() {
        amount.add(script.roll(Distribution.die(6)));
        script.when(script.chance(1e-4), () -> amount.add(50_000));

        assertCovers(compiled(), AMOUNT, 3.5 + 5);
    }

    @Test
    void soIsARareFaceOfADie() {
        double[] chances = new double[1001];
        chances[0] = 0.9995;
        chances[1000] = 0.0005;
        amount.add(script.roll(Distribution.of(0, chances)));
        script.observe("prize", amount);
        Compiled compiled = compiled();

        assertCovers(compiled, AMOUNT, 0.5);
        assertThat(LongStream.range(0, 10)
                        .mapToObj(seed -> Histogram.of(sample(compiled, 100, seed), "prize")
                                .mean()))
                .allMatch(mean -> mean.contains(0.5));
    }

    @Test
    void anOrdinaryCounterKeepsStudentsIntervalHoweverWideItsRange() {
        Marker going = script.marker("going", Flag.YES);
        script.repeatWhile(() -> going, () -> {
            amount.add(1);
            going.set(script.chance(0.96));
        });

        // A geometric count has a standard deviation of sqrt(0.96) / 0.04.
        assertThat(sample(compiled(), 1_000_000, 1).estimate(AMOUNT).margin())
                .isCloseTo(1.96 * Math.sqrt(0.96) / 0.04 / 1000, within(5e-4));
    }

    @Test
    void aCounterThatNeverMovedMayHaveMissedOneStepAndNotItsWholeRange() {
        script.when(script.chance(1e-9), () -> amount.add(5));

        Estimate estimate = sample(compiled(), 10_000, 1).estimate(AMOUNT);
        assertThat(estimate.low()).isZero();
        assertThat(estimate.high()).isCloseTo(5 * 3.84 / 10_000, within(1e-5));
    }
}
