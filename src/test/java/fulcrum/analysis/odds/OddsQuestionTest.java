package fulcrum.analysis.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Impatient;
import fulcrum.input.Refusal;
import fulcrum.result.Cell;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OddsQuestionTest {
    private static final Effort EXACT = Effort.of(new Effort.Exact());

    private static Effort trials(long count) {
        return Effort.of(new Effort.Trials(count));
    }

    private static OddsQuestion about(String... rolls) {
        return new OddsQuestion(List.of(rolls), Optional.empty());
    }

    private static OddsQuestion contest(String roll, String opponent) {
        return new OddsQuestion(List.of(roll), Optional.of(opponent));
    }

    private static double[] column(ResultTable table, String name) {
        return table.column(table.columns().indexOf(name)).stream()
                .mapToDouble(cell -> cell instanceof Cell.Measured measured
                        ? measured.estimate().value()
                        : ((Cell.Plain) cell).value())
                .toArray();
    }

    private static ResultTable table(Result result, String title) {
        return result.sections().stream()
                .flatMap(section -> section.blocks().stream())
                .filter(block ->
                        block instanceof ResultTable table && table.title().equals(title))
                .map(ResultTable.class::cast)
                .findFirst()
                .orElseThrow();
    }

    @Test
    void listsEveryPossibleOutcomeAndNoOther() {
        ResultTable data = about("d{-1,2,2,5}").answer(EXACT).data();
        assertThat(data.columns()).containsExactly("outcome", "probability", "at_least");
        assertThat(data.column(0)).containsExactly(Cell.count(-1), Cell.count(2), Cell.count(5));
        assertThat(column(data, "probability")).containsExactly(0.25, 0.5, 0.25);
        assertThat(column(data, "at_least")).containsExactly(1, 0.75, 0.25);
    }

    @Test
    void leadsWithTheAverageAndTheSpread() {
        // A d20's variance is (20^2 - 1) / 12.
        assertThat(about("d20").answer(EXACT).lead()).contains("averages 10.50", "deviation of 5.77", "median of 10");
    }

    @Test
    void aD6BeatsAD4InFourteenWaysOfTwentyFour() {
        ResultTable data = contest("d6", "d4").answer(EXACT).data();
        assertThat(data.column(0)).containsExactly(Cell.text("win"), Cell.text("tie"), Cell.text("loss"));
        assertThat(column(data, "probability"))
                .containsExactly(new double[] {14 / 24.0, 4 / 24.0, 6 / 24.0}, within(1e-15));
    }

    @Test
    void aRolledContestAgreesAtAnyThreadCount() {
        Result result = contest("d6", "d4").answer(trials(1_000_000).withThreads(1));
        // Four standard errors are at most 0.002.
        assertThat(column(result.data(), "probability"))
                .containsExactly(new double[] {14 / 24.0, 4 / 24.0, 6 / 24.0}, within(0.002));
        assertThat(table(result, "Checked against the exact odds").column(4)).containsOnly(Cell.text("agrees"));
        assertThat(contest("d6", "d4").answer(trials(1_000_000).withThreads(3))).isEqualTo(result);
    }

    @Test
    void aContestThatCannotBeLostIsRolledToo() {
        Result result = contest("d6+9", "d4").answer(trials(100).withThreads(1));
        assertThat(column(result.data(), "probability")).containsExactly(1, 0, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"7", "3d6", "d100", "d6!!", "-d6!", "20d6*3", "1000d6", "d20*d20", "(9d6)=54", "30d100cs=1"})
    void theRowsForPeopleAreFewAndLeaveNothingOut(String roll) {
        double[] chances = column(table(about(roll).answer(EXACT), "Results"), "Chance");
        assertThat(chances).hasSizeLessThan(50);
        assertThat(Arrays.stream(chances).sum()).isCloseTo(1, within(1e-12));
    }

    @Test
    void reachesThePrecisionAskedFor() {
        ResultTable data =
                about("d2").answer(Effort.of(new Effort.Precision(0.001))).data();
        assertThat((column(data, "high")[0] - column(data, "low")[0]) / 2).isBetween(0.0009, 0.001);
    }

    @Test
    void saysWhenATailWasCut() {
        assertThat(about("d6!", "d6").answer(EXACT).notes())
                .singleElement()
                .asString()
                .contains("d6!", "cut");
    }

    @Test
    void aStoppedRunIsMarkedPartialAndStillCoversEveryRoll() {
        Result result = about("d2", "d2+5").answer(trials(Effort.MOST_TRIALS).withWatch(new Impatient(1)));
        assertThat(result.provenance().partial()).isTrue();
        assertThat(column(result.data(), "probability"))
                .containsExactly(new double[] {0.5, 0.5, 0.5, 0.5}, within(0.01));
    }

    @Test
    void refusesMoreResultsThanItCanList() {
        assertThatThrownBy(() -> about("d300000")).isInstanceOf(Refusal.class).hasMessageContaining("250,000");
    }
}
