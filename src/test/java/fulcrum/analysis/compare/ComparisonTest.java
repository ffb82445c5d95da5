package fulcrum.analysis.compare;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Lock;
import fulcrum.analysis.variant.Variant;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Examples;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.report.text.Screen;
import fulcrum.report.text.TextReport;
import fulcrum.result.Provenance;
import fulcrum.scenario.Change;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ComparisonTest {
    private static Comparison compare(Scenario base, Effort effort, String... variants) {
        List<Comparison.Entrant> entrants = Stream.of(variants)
                .map(typed -> Comparison.Entrant.of(base, Variant.parse(base, typed)))
                .toList();
        return Comparison.of(base, entrants, List.of(), effort);
    }

    @Test
    void intervalsOfDifferencesCoverTheTruthNineteenTimesInTwenty() {
        // Of 600, 570 ± 5.3 are covered; the bounds are four standard errors out.
        Scenario lock = Lock.scenario();
        double truth = Lock.chance(9, 11) - Lock.chance(5, 11);
        long covered = IntStream.range(0, 600)
                .mapToObj(seed -> compare(lock, Lock.trials(500, seed).withThreads(1), "aptitude=9")
                        .shifts(Headline.of(lock))
                        .get(0))
                .filter(shift -> shift.difference().contains(truth))
                .count();
        assertThat(covered).isBetween(549L, 591L);
    }

    @Test
    void theyCoverTheExactDifferenceInAnAmountToo() {
        // Of 200, 190 ± 3.1 are covered.
        Scenario duel = Examples.shipped("balance-of-power/duel");
        Measured wounds = duel.metric("brogan.wounds");
        double truth = compare(duel, Lock.exact(), "cost.die=2")
                .shifts(wounds)
                .get(0)
                .difference()
                .value();
        long covered = IntStream.range(0, 200)
                .mapToObj(seed -> compare(duel, Lock.trials(2_000, seed), "cost.die=2")
                        .shifts(wounds)
                        .get(0))
                .filter(shift -> shift.difference().contains(truth))
                .count();
        assertThat(covered).isBetween(178L, 198L);
    }

    @Test
    void aLargerChangeThatCouldBeLuckDoesNotLead() {
        // One trial scores 0 or 1: 50 points from the base either way, and no evidence of anything.
        Scenario lock = Lock.scenario();
        Scenario abler = Lock.scenario("aptitude=6");
        List<Comparison.Rival> rivals = List.of(
                new Comparison.Rival("fluke", lock, VariantEstimates.of(lock, List.of(), Lock.trials(1, 1))),
                new Comparison.Rival("abler", abler, VariantEstimates.of(abler, List.of(), Lock.exact())));
        Comparison comparison = new Comparison(
                lock,
                VariantEstimates.of(lock, List.of(), Lock.exact()),
                rivals,
                new Faults(),
                new Provenance.Sampled(1, 1, false));
        assertThat(ComparisonReport.of(comparison, List.of(Headline.of(lock))).lead())
                .startsWith("abler raises thief.score from 50.00% to 60.00%");
    }

    @Test
    void aMobIsShownByItsMeanAndAlliesByOneRow() {
        Scenario mob = Examples.shipped("oneshot/party-against-mob");
        Comparison comparison = compare(mob, Lock.trials(5_000, 1), "resolve=0");

        String text = TextReport.of(ComparisonReport.of(comparison, List.of(Headline.of(mob))), Screen.PLAIN);

        assertThat(text).contains("thug.damage").doesNotContain("thug-");
        // Wins and losses move alike, so luck decides which of them is among the rows that are shown.
        assertThat(text.lines()
                        .filter(line -> line.matches(" +(?!thug)\\w+\\.(win|loss) .*"))
                        .map(line -> line.substring(0, line.indexOf('.')))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aCommaJoinsChangesOrTheItemsOfAList() {
        Variant variant = Variant.parse(Lock.scenario(), "session-restores=life,damage, roll=3d6cs>=4");
        assertThat(variant.changes())
                .extracting(Change::toString)
                .containsExactly("rules.session-restores=[life, damage]", "rules.roll=3d6cs>=4");
    }
}
