package fulcrum.game;

import static fulcrum.game.Examples.assertExactly;
import static fulcrum.game.Examples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.engine.exact.Enumerator;
import fulcrum.input.Refusal;
import fulcrum.strategy.Option;
import org.junit.jupiter.api.Test;

class TrialTest {
    /** One coin against nothing: a wins half of the conflicts, and ties the rest. */
    private static final String COIN = """
            game: balance-of-power
            rules: {cost.die: 0}
            characters:
              a: {attributes: {physical: 1}, convictions: 0, strategy: plain}
              b: {attributes: {physical: 0}, strategy: plain}
              idle: {attributes: {physical: 9}}
            strategies:
              plain: {spend: [buy max if chance(25%)]}
            conflicts: {name: toss, attribute: physical, sides: [a, b], repeat: 2}
            """;

    @Test
    void sessionsAndRepeatsMultiply() {
        assertExactly(
                read(COIN, "sessions=3"),
                "a.reserve=3 a.win=1/2 a.score=3/4 b.score=1/4 all.conflicts=6 all.sessions=3");
    }

    @Test
    void sharesAreOfTheConflictsBegun() {
        // Conflict n of four is reached with chance 2^(1-n); the second session with chance 1/4. A first
        // win there is a share of 1/n: 1/2 + 1/8 + 1/24 + 1/64.
        assertExactly(
                read(COIN, "sessions=2", "stop-if=a.win > 0"),
                "all.conflicts=15/8 all.sessions=5/4 a.win=131/192 a.tie=61/192 a.loss=0 a.wins=15/16 a.ties=15/16 a.losses=0");
    }

    @Test
    void measuresReadMetricsAndEachOtherInAnyOrder() {
        Scenario scenario = read(COIN + """
                params: {prize: 2.5}
                measures:
                  paid: all.swept * prize
                  swept: a.win == 100%
                  ratio: 1 / (1 + a.reserve)
                """);
        // Reserve is 0, 1 or 2, with chances 1/4, 1/2 and 1/4.
        assertExactly(scenario, "all.swept=1/4 all.paid=5/8 all.ratio=7/12");
        assertThat(scenario.metric("Swept").gauge().rate()).isTrue();
    }

    @Test
    void theBareNameOfACountIsTheMean() {
        // Only the leader gains Reserve, from two coins in each of two conflicts.
        assertExactly(read(COIN, "a.count=2"), "a-1.reserve=2 a-2.reserve=0 a.reserve=1");
    }

    @Test
    void aCharacterInNoConflictHasNoMetrics() {
        assertThat(read(COIN).metrics()).extracting(Measured::subject).containsOnly("a", "b", "all");
    }

    @Test
    void dividingByZeroStopsTheRunAndNamesTheLine() {
        assertThatThrownBy(() -> Examples.exactly(read(COIN + "measures:\n  bad: 1 / a.reserve\n")))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("test.yaml:11", "divides by zero");
    }

    @Test
    void linesAreCountedAsTheyFire() {
        Compiled compiled = read(COIN).compile(Play.AS_WRITTEN.watching(Play.Watch.LINES));
        Compiled.Lines lines = compiled.lines().get(0);
        Counts counts = Enumerator.expect(compiled.program(), Progress.IGNORED).observed(lines.observation());

        // b passes at once, so a has one turn in each of two conflicts.
        assertThat(lines.texts()).containsExactly("buy max if chance(25%)", "(default: pass or buy)");
        assertThat(counts.count(new Counts.Cell(0, 0))).isCloseTo(0.5, within(1e-12));
        assertThat(counts.count(new Counts.Cell(0, 1))).isCloseTo(1.5, within(1e-12));
    }

    @Test
    void aForbiddenOptionIsNotUsed() {
        Scenario scenario = read(COIN, "a.convictions=1");
        Option convictions = scenario.game().options().stream()
                .filter(option -> option.name().equals("convictions"))
                .findFirst()
                .orElseThrow();

        assertExactly(scenario, "a.win=1");
        assertThat(Examples.exactly(scenario.compile(Play.AS_WRITTEN.forbidding(convictions, scenario.named("a")))))
                .containsEntry("a.win", 0.5);
    }

    @Test
    void slipsAreNoted() {
        Scenario scenario = read(COIN + "params: {spare: 1}\n");

        assertThat(scenario.notes().toString())
                .contains("param `spare`", "`plain` can never wound", "a is outside the creation rules");
    }
}
