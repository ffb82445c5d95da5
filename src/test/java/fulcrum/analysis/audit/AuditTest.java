package fulcrum.analysis.audit;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Showdown;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.result.Chart;
import fulcrum.result.Finding.Severity;
import fulcrum.scenario.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a game written in Java, whose figures are known by hand: see {@link Showdown}. */
class AuditTest {
    private static final Effort EFFORT = Effort.of(new Effort.Trials(1));
    private static final Audit AUDIT = new Audit(Audit.DETECTORS, 5);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            frequent-ties     | die=4                        | WARNING | exact copy, 2[45]\\.
            frequent-ties     | die=2                        | FLAW    | exact copy, [45][09]\\.
            seat-advantage    | head-start=2                 | WARNING | first side .* wins 59\\.
            first-player-edge | head-start=4                 | FLAW    | first side .* wins 6[78]\\.
            death-spiral      | hurt-penalty=4               | FLAW    | one bruise .* to 3[12]\\.
            dominant-strategy | rock-bonus=9                 | WARNING | strategy rock takes no judgement
            god-stat          | weight.might=3               | FLAW    | stat might is a god stat
            dead-option       | boost.price=2; boost.bonus=0 | WARNING | option boost is dead
            free-lunch        | luck=6                       | FLAW    | being lucky, which takes no decision
            outplayed         | stance-bonus=4               | ADVICE  | paper takes ann from .* to 6[78]\\.
            """)
    void eachFlawIsFoundWithItsChart(String detector, String changes, Severity severity, String sentence) {
        Diagnosis diagnosis = first(plain(Examples.changes(changes)), detector);

        assertThat(diagnosis.sentence()).containsPattern(sentence);
        assertThat(diagnosis.severity()).isEqualTo(severity);
        assertThat(diagnosis.evidence()).anyMatch(block -> block.shown() instanceof Chart);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dump-stat   | weight.grace=0 | No conflict here tests grace
            dead-option | boost.price=3  | ever allowed to use boost
            dead-option | ann.might=60   | all but settled
            """)
    void whatTheScenarioDoesNotTestIsNoFlaw(String detector, String changes, String sentence) {
        Diagnosis diagnosis = first(plain(Examples.changes(changes)), detector);

        assertThat(diagnosis.severity()).isEqualTo(Severity.UNTESTED);
        assertThat(diagnosis.sentence()).contains(sentence);
    }

    @Test
    void tiesThatPerfectPlayAvoidsAreTheStrategys() {
        // Whoever picks a stance second can always counter: a lead of 4, on which two d4 never tie.
        assertThat(first(Showdown.scenario("die=4"), "frequent-ties").severity())
                .isEqualTo(Severity.ADVICE);
    }

    @Test
    void statsThatAreAlikeAreFoundAlikeWhoeverIsListedFirst() {
        for (String order : List.of("ann, cy", "cy, ann")) {
            Scenario scenario = Scenario.read(Source.text("equal.yaml", """
                    game: balance-of-power
                    characters:
                      ann: {attributes: {physical: 6, mental: 3}}
                      cy: {attributes: {physical: 3, mental: 6}}
                      foe: {gm: true, attributes: {physical: 5, mental: 5}}
                    conflicts:
                      - {attribute: [physical, mental], sides: [[%s], foe], fresh: [foe]}
                      - {attribute: physical, sides: [ann, foe], fresh: [foe]}
                      - {attribute: mental, sides: [cy, foe], fresh: [foe]}
                    """.formatted(order)));
            Audit audit = new Audit(Audit.DETECTORS, 15).only(List.of("god-stat"));

            assertThat(audit.detect(audit.evidence(scenario, EFFORT)))
                    .singleElement()
                    .matches(found -> found.severity() == Severity.SOUND);
        }
    }

    @Test
    void theSmallestChangeCures() {
        // A d6 ties one time in six, and a d7 one time in seven, which is under 15%.
        Audit.Report report = report(plain("die=6", "luck=0"), "frequent-ties");

        assertThat(report.cures().values()).singleElement().satisfies(cure -> {
            assertThat(cure.assignments()).singleElement().asString().matches("die=[78]");
            assertThat(cure.caused()).isEmpty();
        });
    }

    @Test
    void aFlawThatOnlyAnotherRulingHasIsNoFinding() {
        Audit.Report report = report(plain("ambush-bonus=4"), "first-player-edge");

        assertThat(report.faults()).isEmpty();
        assertThat(report.underRulings()).containsOnlyKeys("ambush=true");
        assertThat(report(plain(), "first-player-edge").idleRulings()).containsExactly("ambush");
    }

    @Test
    void aMissedTargetIsCuredByTheValuesThatTheFileLetsVary() {
        Scenario scenario = Showdown.withLines("targets: ann.score=68%\ntune: {vary: ann.might=0..9}\n");

        assertThat(report(scenario, "missed-target").cures().values())
                .singleElement()
                .satisfies(cure -> assertThat(cure.assignments()).containsExactly("ann.might=6"));
    }

    @Test
    void whatDoesNotFitTheBudgetIsSkipped() {
        Audit audit = new Audit(Audit.DETECTORS, 0).only(List.of("god-stat"));

        assertThat(audit.detect(audit.evidence(plain(), EFFORT)))
                .singleElement()
                .matches(Detection::isSkipped);
    }

    @Test
    void neitherTheThreadsNorTheOtherDetectorsChangeAFigure() {
        Scenario scenario = plain("weight.might=3");

        assertThat(AUDIT.detect(AUDIT.evidence(scenario, EFFORT.withThreads(3))))
                .extracting(Detection::diagnosis)
                .contains(first(scenario, "God Stat"));
    }

    private static Diagnosis first(Scenario scenario, String detector) {
        Audit audit = AUDIT.only(List.of(detector));
        return audit.detect(audit.evidence(scenario, EFFORT.withThreads(1)))
                .get(0)
                .diagnosis();
    }

    private static Audit.Report report(Scenario scenario, String detector) {
        Audit audit = AUDIT.only(List.of(detector));
        return audit.of(audit.evidence(scenario, EFFORT));
    }

    private static Scenario plain(String... changes) {
        return Showdown.scenario("stance-bonus=0").set(changes);
    }
}
