package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.run.Run;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TeamTest {
    private static final String FIGHT = """
            game: oneshot
            weapons: {club: {type: heavy, power: 6}}
            characters:
              ann: {weapon: club, life: 1, resolve: 0}
              bob: {weapon: club, life: 1, resolve: 0, stats: {speed: 6}}
              orc: {weapon: club, life: 1, resolve: 0}
            teams: {party: [ann, bob]}
            conflicts: [{sides: [party, orc]}]
            measures:
              either: ann.removed or bob.removed
              both: ann.removed and bob.removed
            """;

    @Test
    void itsMetricsAreMadeFromItsMembers() {
        Map<String, Double> exact = Examples.exactly(Examples.read(FIGHT));
        assertThat(exact.get("party.removed"))
                .isCloseTo((exact.get("ann.removed") + exact.get("bob.removed")) / 2, within(1e-9));
        assertThat(exact.get("party.any-removed")).isCloseTo(exact.get("all.either"), within(1e-9));
        assertThat(exact.get("party.all-removed"))
                .isCloseTo(exact.get("all.both"), within(1e-9))
                .isLessThan(exact.get("all.either"));
        assertThat(exact.get("party.score")).isCloseTo(1 - exact.get("orc.score"), within(1e-9));
    }

    @Test
    void itsPathSetsEachMembers() {
        Scenario scenario = Examples.read(FIGHT);
        assertThat(scenario.resolve("party.life").shown()).isEqualTo("1");
        assertThat(scenario.resolve("party.speed").value()).isEmpty();
        Scenario changed = scenario.set("party.speed=9");
        assertThat(Stream.of("ann", "bob", "orc")
                        .map(who -> changed.resolve(who + ".speed").shown()))
                .containsExactly("9", "9", "4");
    }

    @Test
    void aSideIsNeverSpokenOfByItsFirstMemberAlone() {
        Effort effort = Effort.of(new Effort.Trials(100));
        assertThat(Run.of(Examples.read(FIGHT), effort).lead()).startsWith("party wins");
        assertThat(Alliances.of(Examples.read(FIGHT)).name()).isEqualTo("party");
        Scenario unnamed = Examples.read(FIGHT, "teams.party=[ann]", "sides=[[ann, bob], orc]");
        assertThat(Run.of(unnamed, effort).lead()).startsWith("ann's side wins");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "party: [ann, bbo]|Did you mean `bob`?",
                "party: [ann, ann]|listed twice",
                "party: [ann, rest], rest: [party]|cannot hold itself",
                "party: [ann], orc: [bob]|`orc` is already taken",
            })
    void aMistakeInOneIsTold(String teams, String message) {
        assertThatThrownBy(() -> Examples.read(FIGHT.replace("party: [ann, bob]", teams)))
                .hasMessageContaining(message);
    }
}
