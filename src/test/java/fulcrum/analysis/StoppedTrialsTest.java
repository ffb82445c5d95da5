package fulcrum.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.run.Run;
import fulcrum.analysis.run.Trace;
import fulcrum.analysis.solve.Problem;
import fulcrum.analysis.variant.Lock;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Plot;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.report.data.Csv;
import fulcrum.result.Estimate;
import fulcrum.result.Result;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shares and averages are of the conflicts that were begun. */
class StoppedTrialsTest {
    /** The thief passes half of the time; only then does the climber try, and passes on a 4 or more. */
    private static final String RELAY = """
            game: oneshot
            rules: {resolve: 0}
            characters: {thief: {}, climber: {count: 2}}
            conflicts:
              - check: {who: thief, stat: aptitude, target: 10}
              - check: {who: climber-1, stat: aptitude, target: 8}
              - check: {who: climber-2, stat: aptitude, target: 14}
            stop-if: thief.losses > 0 or climber-1.losses > 0
            """;

    private static Estimate estimate(Scenario scenario, String metric, Effort effort) {
        return Measurement.of(scenario, Play.AS_WRITTEN, effort).estimate(scenario.metric(metric));
    }

    private static double exactly(Scenario scenario, String metric) {
        return estimate(scenario, metric, Lock.exact()).value();
    }

    /** The largest is past where a reciprocal would do, and divides. */
    @ParameterizedTest
    @CsvSource({"3", "60", "30000"})
    void aTrialThatStopsAtItsFirstWinHasWonOneOfThoseBegun(int planned) {
        Scenario scenario = Lock.scenario("lock.repeat=" + planned, "stop-if=thief.wins > 0");
        // The first win comes in conflict n with chance 2^-n. The sum tends to ln 2.
        double truth = IntStream.rangeClosed(1, planned)
                .mapToDouble(n -> Math.pow(0.5, n) / n)
                .sum();

        Estimate sampled = estimate(scenario, "thief.win", Lock.trials(100_000, 1));
        assertThat(exactly(scenario, "thief.win")).isCloseTo(truth, within(1e-8));
        assertThat(exactly(scenario, "thief.loss")).isCloseTo(1 - truth, within(1e-8));
        assertThat(sampled.value()).isCloseTo(truth, within(2 * sampled.margin()));
    }

    @Test
    void aTrialThatNeverReachesACharacterIsLeftOutOfTheirShares() {
        Scenario relay = Examples.read(RELAY);

        assertThat(exactly(relay, "climber-1.win")).isCloseTo(0.7, within(1e-12));
        assertThat(exactly(relay, "climber-2.win")).isCloseTo(0.1, within(1e-12));
        assertThat(exactly(relay, "climber-1.wins")).isCloseTo(0.5 * 0.7, within(1e-12));
        // The first climber plays in 50% of the trials and the second in 35%.
        assertThat(exactly(relay, "climber.win")).isCloseTo((0.5 * 0.7 + 0.35 * 0.1) / 0.85, within(1e-12));
    }

    @Test
    void theIntervalIsThatOfTheTrialsThatReachedThem() {
        Scenario relay = Examples.read(RELAY);
        Compiled compiled = relay.compile();
        Sample sample = Sample.of(compiled, 2_000, Lock.trials(1, 3));
        long wins = Math.round(
                2_000 * sample.estimate(relay.metric("climber-1.wins")).value());
        long reached =
                Math.round(2_000 * sample.estimate(relay.metric("thief.wins")).value());

        Estimate share = sample.estimate(relay.metric("climber-1.win"));
        assertThat(share.low()).isCloseTo(Intervals.proportion(wins, reached).low(), within(1e-12));
        assertThat(share.high()).isCloseTo(Intervals.proportion(wins, reached).high(), within(1e-12));
    }

    @Test
    void aCharacterWhomNoTrialReachesHasNoShares() {
        Scenario scenario = Examples.read(RELAY, "stop-if=all.conflicts == 1");
        Result result = Run.of(scenario, Lock.trials(100, 1));

        assertThat(Csv.of(result.data()).text()).contains("climber-1,win,,,", "climber-1,wins,0,");
        assertThat(result.blocks().toString()).contains("Every trial stopped before any conflict of climber-1");
        assertThat(Trace.of(scenario, Lock.trials(1, 1)).blocks().toString())
                .contains("thief lost, ending with", "climber-1 ended with");
        assertThatThrownBy(() -> exactly(scenario, "climber-1.win"))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("has no value");
    }

    @Test
    void aFightIsAsLongWhenNoMoreFollowAsWhenNoMoreArePlanned() {
        Scenario single = Examples.read("""
                game: oneshot
                weapons: {gun: {type: ranged, power: 5}}
                characters: {hero: {weapon: gun, life: 1, resolve: 0}, foe: {weapon: gun, life: 1, resolve: 0}}
                conflicts: [{name: duel, sides: [hero, foe]}]
                """);
        Scenario stopped = single.set("duel.repeat=10", "stop-if=hero.wins + hero.losses > 0");

        assertThat(exactly(stopped, "all.rounds")).isCloseTo(exactly(single, "all.rounds"), within(1e-8));
        assertThat(exactly(stopped, "hero.score")).isCloseTo(0.5, within(1e-8));
    }

    @Test
    void perfectPlayIsForTheShareOfTheConflictsBegun() {
        Scenario single = Showdown.scenario("bout.repeat=1");
        Scenario stopped = Showdown.scenario("bout.repeat=5", "stop-if=all.conflicts == 1");

        assertThat(solved(stopped)).isCloseTo(solved(single), within(1e-9));
    }

    @Test
    void aChartByConflictSaysThatStoppedTrialsAreNotInIt() {
        Compiled compiled =
                Examples.shipped("balance-of-power/quest").compile(Play.AS_WRITTEN.watching(Play.Watch.PLOTS));

        assertThat(compiled.plots().keySet())
                .extracting(Plot::title)
                .contains("Still in the story after each conflict, in the trials that reach it");
    }

    private static double solved(Scenario scenario) {
        return Problem.reply(scenario, "ann")
                .solve(Play.AS_WRITTEN, Effort.of(new Effort.Exact()))
                .measurement()
                .estimate(scenario.metric("ann.score"))
                .value();
    }
}
