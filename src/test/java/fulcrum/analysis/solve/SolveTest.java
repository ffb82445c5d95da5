package fulcrum.analysis.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.game.Actor;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Result;
import java.math.BigDecimal;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class SolveTest {
    private static final Effort EFFORT = Effort.of(new Effort.Trials(100_000));

    @Test
    void theBestReplyToRockIsPaperAndTheMistakeIsNamed() {
        Result result = Solve.of(Problem.reply(Showdown.scenario(), "Ann"), EFFORT);

        assertThat(result.lead()).contains("ann.score is 68.00%", "ann gives away 18.00 points");
        assertThat(result.blocks().toString()).contains("stance: rock", "paper");
    }

    @Test
    void whoeverChoosesSecondWinsAGameOfStances() {
        assertThat(Solve.of(Problem.bothSides(Showdown.scenario()), EFFORT).lead())
                .contains("ann.score is 32.00%");
    }

    @Test
    void valuedLeftoversAreKept() {
        Scenario scenario = Showdown.scenario("bout.repeat=1", "stance-bonus=0");
        Function<String, Double> coinsKept = worth -> Problem.reply(scenario, "ann")
                .valuingLeftovers(new BigDecimal(worth))
                .solve(Play.AS_WRITTEN, EFFORT)
                .measurement()
                .estimate(scenario.metric("ann.coins"))
                .value();

        // The boost is worth 13.875 points.
        assertThat(coinsKept.apply("0.13")).isCloseTo(1, within(1e-9));
        assertThat(coinsKept.apply("0.14")).isCloseTo(2, within(1e-9));
    }

    @Test
    void theSearchFindsWhatNoWrittenStrategyDoesAndItCanBePasted() {
        Scenario scenario = Showdown.scenario("paper.stance=rock", "paper.spend=save");
        Result result = SearchReport.of(Problem.reply(scenario, "ann"), EFFORT);

        assertThat(result.blocks().toString()).contains("stance:", "- paper", "spend:", "- boost");
        assertThat(result.lead()).contains("Perfect play gets 68.00%");
    }

    @Test
    void thoseWhoShareAnEnemyAreOneSideAndThreeSidesAreRefused() {
        String file = """
                game: balance-of-power
                characters:
                  a: {attributes: {wits: 1}}
                  b: {attributes: {wits: 1}}
                  c: {attributes: {wits: 1}}
                conflicts:
                  - {attribute: wits, sides: [a, c]}
                  - {attribute: wits, sides: [c, b]}
                """;
        assertThat(Problem.bothSides(Examples.read(file)).alliances().ours())
                .extracting(Actor::name)
                .containsExactly("a", "b");

        Scenario triangle = Examples.read(file + "  - {attribute: wits, sides: [a, b]}\n");
        assertThatThrownBy(() -> Problem.bothSides(triangle)).hasMessageContaining("--for a.");
        assertThat(Problem.reply(triangle, "b").solvedFor())
                .extracting(Actor::name)
                .containsExactly("b");
    }
}
