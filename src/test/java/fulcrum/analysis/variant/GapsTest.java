package fulcrum.analysis.variant;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.compare.Comparison;
import fulcrum.analysis.compare.ComparisonReport;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.sweep.SweepReport;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;
import fulcrum.report.text.Screen;
import fulcrum.report.text.TextReport;
import fulcrum.result.Result;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No variant that was played goes missing from a result. */
class GapsTest {
    /** On a d10, ann passes with a 6 or more and bob with a 9 or more. */
    private static final Scenario LOCK = Examples.read("""
            game: oneshot
            rules: {resolve: 0}
            characters: {ann: {stats: {aptitude: 5}}, bob: {stats: {aptitude: 2}}}
            conflicts: [{name: lock, check: {who: ann, stat: aptitude, target: 11}}]
            """);

    private static Result sweep(String metric) {
        Sweep sweep = Sweep.of(LOCK, Grid.of(LOCK, "lock.who=ann,bob"), List.of(), Lock.exact());
        return SweepReport.of(sweep, List.of(LOCK.metric(metric)));
    }

    private static Result compare(String metric, String... variants) {
        List<Comparison.Entrant> entrants = Stream.of(variants)
                .map(typed -> Comparison.Entrant.of(LOCK, Variant.parse(LOCK, typed)))
                .toList();
        return ComparisonReport.of(
                Comparison.of(LOCK, entrants, List.of(), Lock.exact()), List.of(LOCK.metric(metric)));
    }

    @Test
    void aSweepShowsEachVariantsOwnFirstCharacter() {
        Result result = sweep("ann.score");

        assertThat(result.lead())
                .isEqualTo("The first character's score runs from 20.00% for bob at lock.who=bob"
                        + " to 50.00% for ann at lock.who=ann.");
        assertThat(TextReport.of(result, Screen.PLAIN)).containsPattern("bob +20.00%");
        assertThat(result.notes()).contains("lock.who=bob has no ann.score, so bob.score stands in.");
    }

    @Test
    void aSweepNamesTheVariantsThatLackAnotherMetric() {
        assertThat(sweep("ann.win").lead())
                .isEqualTo("ann.win is 50.00% at lock.who=ann. lock.who=bob has no ann.win, and is left out.");
    }

    @Test
    void aComparisonSaysWhoseScoresItCompares() {
        assertThat(compare("ann.score", "lock.who=bob").lead())
                .contains("lowers the first character's score from 50.00% for ann to 20.00% for bob");
    }

    @Test
    void aComparisonKeepsARowForAVariantThatLacksTheMetric() {
        Result result = compare("ann.win", "lock.who=bob", "lock.target=12");

        assertThat(result.lead()).endsWith("lock.who=bob has no ann.win, and is left out.");
        assertThat(TextReport.of(result, Screen.PLAIN)).containsPattern("lock.who=bob {2,}has no ann.win");
    }
}
