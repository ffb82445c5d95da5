package fulcrum.analysis.audit;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.result.Chart;
import fulcrum.result.Finding;
import fulcrum.result.Finding.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    private static final Effort EFFORT = Effort.of(new Effort.Trials(1));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            missed-target     | 0 | target is met
            dominant-strategy | 4 | None of the 3 strategies
            outplayed         | 0 | Neither side would gain
            death-spiral      | 0 | no death spiral
            seat-advantage    | 0 | seat matters little
            free-lunch        | 0 | Choices outweigh
            frequent-ties     | 0 | Equal sides tie
            dead-option       | 0 | earn their place: boost, luck
            god-stat,dump-stat | 0 | No stat
            """)
    void aSoundGameIsFoundSound(String detectors, int stanceBonus, String sentence) {
        Scenario scenario = Showdown.withLines("targets: ann.score=50%\n", "stance-bonus=" + stanceBonus);

        assertThat(audit(scenario, detectors.split(","))).singleElement().satisfies(finding -> {
            assertThat(finding.severity()).isEqualTo(Severity.SOUND);
            assertThat(finding.toString()).contains(sentence);
        });
    }

    @Test
    void choicesThatOnlyEqualWhatIsFreeAreNotSaidToOutweighIt() {
        // A boost that costs nothing and luck are each a lead of 4.
        assertThat(audit(plain("boost.price=0", "luck=4"), "free-lunch").get(0).sentence())
                .contains("weigh about as much");
    }

    @Test
    void aSideThatAnotherStrategyWouldCarryIsToldSo() {
        // Paper against rock is a lead of 4, which is worth 18 points.
        Finding finding =
                audit(Showdown.scenario("stance-bonus=4"), "outplayed").get(0);

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.sentence()).containsPattern("Playing paper instead of rock takes ann .* to 6[78]\\.");
    }

    @Test
    void aGainOfAboutTenPointsIsTooCloseToCall() {
        // On a d19, a lead of 2 is worth 2/19 - 2/361, or 9.97 points.
        assertThat(audit(Showdown.scenario("stance-bonus=2", "die=19"), "outplayed"))
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.severity()).isEqualTo(Severity.UNTESTED);
                    assertThat(finding.toString()).contains("Too close to the line to call: playing paper");
                });
    }

    @Test
    void perfectPlayTellsAStrategysFlawFromTheGames() {
        // Whoever picks a stance second can always counter: a lead of 4, on which two d4 never tie.
        assertThat(audit(Showdown.scenario(), "seat-advantage").get(0).sentence())
                .contains("Better play", "32.00%");
        assertThat(audit(Showdown.scenario("die=4"), "frequent-ties").get(0).sentence())
                .contains("comes from the strategy rock");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frequent-ties     | die=4                           | WARNING | copies of ann, 2[45]\\.
            frequent-ties     | die=2                           | FLAW    | copies of ann, [45][09]\\.
            seat-advantage    | head-start=1                    | WARNING | Going first .* scores 5[45]\\.
            seat-advantage    | head-start=4                    | FLAW    | Going first .* scores 6[78]\\.
            death-spiral      | hurt-penalty=4                  | FLAW    | one bruise .* to 3[12]\\.
            dominant-strategy | rock-bonus=9                    | FLAW    | strategy rock .* no judgement
            god-stat          | weight.might=3                  | FLAW    | stat might is worth more than twice
            dump-stat         | weight.might=9; die=60          | WARNING | stat grace is a dump stat
            dead-option       | boost.price=2; boost.bonus=2    | WARNING | boosting looks dead.* alive at boost.price=1
            dead-option       | boost.bonus=0                   | WARNING | boosting looks dead.* No lower price
            free-lunch        | luck=6                          | FLAW    | being lucky, which takes no decision
            """)
    void eachFlawIsFoundWithItsChartAndCommand(String detector, String changes, Severity severity, String sentence) {
        Finding finding = audit(plain(Examples.changes(changes)), detector).get(0);

        assertThat(finding.severity()).isEqualTo(severity);
        assertThat(finding.sentence()).containsPattern(sentence);
        assertThat(finding.evidence()).anyMatch(block -> block.shown() instanceof Chart);
        assertThat(text(finding)).containsPattern("fulcrum \\w+ showdown.yaml --set rules\\.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dump-stat         | weight.grace=0                 | Nothing that ann does here tests grace
            dead-option       | boost.price=3                  | the chance never comes to use boost
            dead-option       | boost.bonus=0; bout.repeat=1   | only one conflict
            dead-option       | boost.bonus=0; ann.purse=20; bob.purse=20 | nobody's coins runs short
            dead-option       | ann.might=60                   | all but settled
            dominant-strategy | rock-bonus=9; bout.repeat=1    | says little of the game
            """)
    void whatTheScenarioDoesNotTestIsNoFlaw(String detector, String changes, String sentence) {
        Finding finding = audit(plain(Examples.changes(changes)), detector).get(0);

        assertThat(finding.severity()).isEqualTo(Severity.UNTESTED);
        assertThat(finding.toString()).contains(sentence);
    }

    @Test
    void aFlawIsTriedUnderTheOtherRulingsAndCured() {
        Finding finding = audit(plain("ambush=true", "ambush-bonus=2", "head-start=0", "die=40"), "seat-advantage")
                .get(0);
        assertThat(text(finding)).contains("holds under 0 of 1 other ruling", "under ambush=false");

        // A d6 ties one time in six, and a d7 one time in seven, which is under 15%.
        assertThat(text(audit(plain("die=6"), "frequent-ties").get(0))).contains("with die=7");
    }

    @Test
    void aFlawThatOnlyAnotherRulingHasIsAWarning() {
        Finding finding = audit(plain("ambush-bonus=4"), "seat-advantage").get(0);

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(finding.sentence()).containsPattern("would bring a flaw.* 6[78]\\..* under ambush=true");
    }

    @Test
    void aMissedTargetIsCuredByTheValuesThatTheFileLetsVary() {
        Scenario scenario = Showdown.withLines("targets: ann.score=68%\ntune: {vary: ann.might=0..9}\n");
        Finding finding = audit(scenario, "missed-target").get(0);

        assertThat(finding.severity()).isEqualTo(Severity.FLAW);
        assertThat(text(finding)).contains("might: 6", "fulcrum run showdown.yaml");
    }

    @Test
    void theThreadsChangeNothing() {
        Scenario scenario = Showdown.scenario("weight.might=3");
        Audit audit = new Audit(Audit.DETECTORS, 1).only(List.of("God Stat"));

        assertThat(audit.of(scenario, EFFORT.withThreads(1))).isEqualTo(audit.of(scenario, EFFORT.withThreads(3)));
    }

    private static List<Finding> audit(Scenario scenario, String... only) {
        return new Audit(Audit.DETECTORS, 2)
                .only(List.of(only))
                .of(scenario, EFFORT)
                .findings();
    }

    private static Scenario plain(String... changes) {
        return Showdown.scenario("stance-bonus=0").set(changes);
    }

    private static String text(Finding finding) {
        return finding.evidence().toString();
    }
}
