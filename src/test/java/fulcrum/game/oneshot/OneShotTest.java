package fulcrum.game.oneshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.OutcomeOdds;
import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.game.Scenario;
import fulcrum.game.Study;
import fulcrum.input.Refusal;
import fulcrum.program.Program;
import fulcrum.scenario.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OneShotTest {
    private static final String THUGS = """
            game: oneshot
            rules: {roll: d3, resolve: 1, life: 1, initiative: listed, max-rounds: 9}
            weapons: {axe: {type: heavy, power: 14}}
            characters:
              hero: {weapon: axe, strategy: default}
              thug: {count: 2, weapon: axe, life: 1, resolve: 0, stats: {speed: 5}, strategy: never}
            strategies:
              default: {target: weakest, on-hit: spend}
              nervous: {target: [strongest if damage > 40], on-hit: spend if damage > 40}
            conflicts: [{sides: [hero, thug]}]
            """;

    private static final String LOCK = """
            game: oneshot
            characters:
              thief: {specializations: locks, resolve: 1, strategy: spendthrift}
            conflicts: [{check: {who: thief, stat: aptitude, target: 14, specialization: locks}}]
            """;

    /** A measure that squares a number forces exact drivers to follow it in full, and to set nothing aside. */
    @ParameterizedTest
    @ValueSource(strings = {"hero.strategy=default", "hero.strategy=nervous", "max-rounds=3", "damage-resets=per-life"})
    void noSavingOfStatesChangesAnAnswer(String change) {
        Scenario saving = read(THUGS).set(change);
        Scenario full = saving.withMeasure("squares", "hero.damage * hero.damage + thug-1.damage * thug-2.damage");
        Program small = saving.compile().program();
        Program large = full.compile().program();

        Expectations few = Enumerator.expect(small, Progress.IGNORED);
        Expectations all = Enumerator.expect(large, Progress.IGNORED);

        assertThat(few.states()).isLessThan(all.states());
        for (int metric = 0; metric < small.metrics().size(); metric++) {
            assertThat(few.mean(metric))
                    .isCloseTo(all.mean(large.metric(small.metrics().get(metric).name())), within(1e-9));
        }
    }

    /** With 4 + 2, an 8 reaches 14, and one Resolve saves a 6 or 7. */
    @ParameterizedTest
    @CsvSource({
        "sessions=1, 0.5",
        "thief.resolve=0, 0.3",
        "bonus.skill=0, 0.3",
        "resolve-bonus=0, 0.3",
        "target=99, 0.1",
        "target=0, 0.9",
        "conflicts.1.check.modifier=-1, 0.4",
        "modifier=-1, 0.4",
        "stat=speed, 0.5",
        // 2d6 shows 6 or more in 26 of 36.
        "roll=2d6, 0.722222222222",
        // The second check has Resolve unless the first spent it (0.2): (0.5 + 0.8 * 0.5 + 0.2 * 0.3) / 2.
        "repeat=2, 0.48",
        "sessions=2, 0.5"
    })
    void aCheckSucceedsAsOftenAsItsFacesSay(String change, double chance) {
        assertThat(exact(read(LOCK).set(change), "thief.win")).isCloseTo(chance, within(1e-9));
    }

    @Test
    void aPathIsAmbiguousOnceBothOfItsSectionsExist() {
        Scenario opposed = read(THUGS.replace(
                "sides: [hero, thug]", "check: {who: hero, stat: speed, against: {who: thug-1, stat: speed}}"));

        assertThatThrownBy(() -> opposed.set("1.modifier=1")).hasMessageContainingAll("ambiguous", "against.modifier");
    }

    /** The one attack hits for 10, and d10 + 4 - 2 falls short of that on 1 to 7. */
    @Test
    void toughnessMayBeAHandicap() {
        Scenario scenario = read("""
                game: oneshot
                rules: {naturals: false, initiative: listed, resolve: 0, life: 1, max-rounds: 1, margin-share: 0}
                weapons: {cannon: {type: ranged, power: 10, modifier: 50}}
                characters: {ana: {weapon: cannon}, bo: {weapon: cannon, specializations: toughness}}
                conflicts: {sides: [ana, bo]}
                """);

        assertThat(exact(scenario.set("bonus.toughness=-2"), "bo.removed")).isCloseTo(0.7, within(1e-9));
    }

    @Test
    void aMeasureThatReadsNoDamageCostsNoStatesForTheFallen() {
        Scenario plain = read(THUGS);
        Scenario measured = plain.withMeasure("fell", "hero.removed");

        assertThat(Enumerator.expect(measured.compile().program(), Progress.IGNORED)
                        .states())
                .isEqualTo(Enumerator.expect(plain.compile().program(), Progress.IGNORED)
                        .states());
    }

    @Test
    void aMeasureOfACountSeesTheDamageOfItsFallen() {
        Scenario scenario = read(THUGS).withMeasure("hurt", "max(thug.damage, 0.25) - 0.25 * (thug.damage == 0)");

        // Damage is whole, so the mean of two is 0 or at least a half, and the measure is that mean.
        assertThat(exact(scenario, "all.hurt")).isCloseTo(exact(read(THUGS), "thug.damage"), within(1e-7));
    }

    @Test
    void aRollThatIsABareNumberIsNoted() {
        assertThat(read(LOCK).set("roll=10").notes().toString()).contains("always 10");
        assertThat(read(LOCK).notes().toString()).doesNotContain("always");
    }

    @Test
    void theFallenFailChecksAndAreWalkedOver() {
        Scenario scenario = read("""
                game: oneshot
                rules: {naturals: false, initiative: listed, life: 1}
                weapons: {cannon: {type: ranged, power: 99, modifier: 50}}
                characters: {ana: {weapon: cannon}, bo: {weapon: cannon}}
                conflicts:
                  - sides: [ana, bo]
                  - check: {who: bo, stat: speed, target: 0}
                  - check: {who: ana, stat: speed, modifier: -50, against: {who: bo, stat: speed}}
                  - sides: [bo, ana]
                """);

        assertThat(exact(scenario, "ana.win")).isCloseTo(1, within(1e-9));
        assertThat(exact(scenario, "bo.loss")).isCloseTo(1, within(1e-9));
        assertThat(exact(scenario, "all.rounds")).isCloseTo(0.5, within(1e-9));
        assertThat(exact(scenario, "all.unopposed")).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void equalsHitWithATenOrATie() {
        Scenario scenario = read(LOCK);
        Study hits = scenario.game().studies(scenario).stream()
                .filter(study -> study.title().startsWith("Hit chance"))
                .findAny()
                .orElseThrow();

        // A 10 (10 of 100); else 2 to 9 against a 1 (8), or against no more of 2 to 9 (36).
        Study.Case equals = hits.cases().stream()
                .filter(one -> one.labels().equals(List.of("no Resolve", "0")))
                .findAny()
                .orElseThrow();
        assertThat(OutcomeOdds.of(equals.experiment().get(), Progress.IGNORED).mean())
                .isCloseTo(0.54, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "weapon: axe, strategy: default | weapon: ax                | Did you mean `axe`",
                "weapon: axe, strategy: default | life: 2                   | needs a `weapon`",
                "type: heavy,                   | ''                        | needs a `type`",
                "roll: d3 | roll: d3!                 | can explode without end",
                "sides: [hero, thug]            | check: {who: hero, stat: speed} | `target`",
                "sides: [hero, thug]            | check: {who: hero, stat: speed, against: {who: thug, stat: speed}} | one against one"
            })
    void whatHasNoMeaningIsRefused(String written, String instead, String cause) {
        assertThatThrownBy(() -> read(THUGS.replace(written, instead)))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aSpecializationThatNothingUsesIsNoted() {
        assertThat(read(LOCK.replace("specializations: locks", "specializations: lock"))
                        .notes())
                .anyMatch(note -> note.message().endsWith("`lock`. Did you mean `locks`?"));
    }

    private static Scenario read(String yaml) {
        return Scenario.read(Source.text("test.yaml", yaml));
    }

    private static double exact(Scenario scenario, String metric) {
        Program program = scenario.compile().program();
        return Enumerator.expect(program, Progress.IGNORED).mean(program.metric(metric));
    }
}
