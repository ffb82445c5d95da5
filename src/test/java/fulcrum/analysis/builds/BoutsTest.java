package fulcrum.analysis.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.dice.Xoshiro;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Source;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BoutsTest {
    private static final String RULES = """
            character:
                might = 3 in 1..9
            build:
                might in 1..6
            conflict:
                let ours = sides[1].leader.might
                win sides[1] if chance(ours / (ours + sides[2].leader.might)) else sides[2]
            """;

    private final Scenario scenario = Scenario.read(Source.text("might.rules", RULES));
    private final BuildMatchup matchup = BuildMatchup.of(scenario, scenario.firstPlayer());
    private final Effort effort = Effort.of(new Effort.Trials(40_000));

    @Test
    void boutsThatShareAProgramEachGetTheirOwnScoreInTheOrderAsked() {
        List<BuildMatchup.Bout> bouts = new Xoshiro(1, 0)
                .shuffled(matchup.builds().stream()
                        .flatMap(build -> matchup.builds().stream()
                                .map(other -> new BuildMatchup.Bout(build, Optional.of(other))))
                        .toList())
                .subList(0, 25);

        List<Estimate> scores = matchup.play(bouts, effort);

        for (int i = 0; i < bouts.size(); i++) {
            double ours = bouts.get(i).build().stats().get(0);
            double theirs = bouts.get(i).opponent().orElseThrow().stats().get(0);
            // Four standard errors.
            assertThat(scores.get(i).value()).isCloseTo(ours / (ours + theirs), within(0.01));
        }
    }

    @Test
    void aBoutThatIsAskedForAgainHasLuckOfItsOwn() {
        Build build = matchup.builds().get(0);

        List<Estimate> scores =
                matchup.play(Collections.nCopies(20, new BuildMatchup.Bout(build, Optional.of(build))), effort);

        assertThat(scores.stream().distinct().count()).isGreaterThan(10);
    }
}
