package fulcrum.analysis.tournament;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.engine.Equilibrium;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

class TournamentTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());

    @Test
    void rockPaperScissorsGoesInACircleAndIsMixedEvenly() {
        Standings standings = Tournament.of(Showdown.scenario(), List.of()).play(EXACT);

        assertThat(standings.headToHead(1, 0).value()).isCloseTo(0.68, within(1e-12));
        assertThat(standings.cycles()).containsExactly(List.of(0, 2, 1));
        assertThat(standings.dominant()).isEmpty();
        assertThat(standings.equilibrium().shares())
                .allSatisfy(share -> assertThat(share).isCloseTo(1 / 3.0, within(1e-6)));
    }

    @Test
    void bothSeatsCancelAHeadStartWhichIsMeasuredApart() {
        Tournament tournament = Tournament.of(Showdown.scenario("head-start=4", "stance-bonus=0"), List.of());
        Standings standings = tournament.play(EXACT);

        assertThat(standings.areAllAlike()).isTrue();
        assertThat(standings.firstSidesEquilibrium().value()).isCloseTo(0.68, within(1e-6));
        assertThat(tournament.worthOfGoingFirst(EXACT).orElseThrow().value()).isCloseTo(0.68 - 0.32, within(1e-12));
    }

    @Test
    void aWinThatBothSidesShareCountsAsATie() {
        String rules = """
                conflict:
                    let totals = [throw(c) for c in everyone]
                    if totals[1] >= totals[2]: win sides[1]
                    if totals[2] >= totals[1]: win sides[2]
                decision throw(me):
                    option two: return 2
                    option die: return roll d4
                strategy rolling:
                    throw: die
                """;
        Standings standings = Tournament.of(
                        Scenario.read(Source.text("shared.rules", rules)), List.of("default", "rolling"))
                .play(EXACT);

        // The die loses on a 1, shares the win on a 2, and wins alone on a 3 or a 4.
        assertThat(standings.asFirstSide(1, 0).value()).isCloseTo(0.625, within(1e-12));
        assertThat(standings.asSecondSide(1, 0).value()).isCloseTo(0.625, within(1e-12));
    }

    @Test
    void aDominantStrategyIsTheWholeEquilibrium() {
        Standings standings =
                Tournament.of(Showdown.scenario("rock-bonus=9"), List.of()).play(EXACT);

        assertThat(standings.dominant()).contains(0);
        assertThat(standings.dominator(2)).contains(0);
        assertThat(standings.equilibrium().shares().get(0)).isCloseTo(1, within(1e-6));
    }

    @Test
    void anUnevenMixIsFound() {
        // 0.9p + 0.2(1 - p) = 0.3p + 0.6(1 - p) at p = 0.4.
        double[][] scores = {{0.9, 0.3}, {0.2, 0.6}};
        Equilibrium mix = Equilibrium.of(2, 2, (strategy, opponent) -> scores[strategy][opponent]);

        assertThat(mix.shares().get(0)).isCloseTo(0.4, within(1e-9));
        assertThat(mix.value()).isCloseTo(0.48, within(1e-9));
    }

    @Test
    void perfectPlayMayEnter() {
        Standings standings =
                Tournament.of(Showdown.scenario(), List.of("optimal", "rock")).play(EXACT);

        assertThat(standings.headToHead(0, 1).value()).isCloseTo(0.68, within(1e-9));
    }

    @Test
    void aMisspeltStrategyIsRefused() {
        assertThatThrownBy(() -> Tournament.of(Showdown.scenario(), List.of("rock", "papr")))
                .hasMessageContaining("Did you mean `paper`");
    }
}
