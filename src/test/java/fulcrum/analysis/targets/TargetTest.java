package fulcrum.analysis.targets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fulcrum.analysis.variant.Lock;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetTest {
    private static final Scenario LOCK = Lock.scenario();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thief.score=60%         | 0.58      | 0.62
            thief.score = 0.6       | 0.58      | 0.62
            Thief.Score == 60 % ± 1 | 0.59      | 0.61
            thief.score=60%+-0.5%   | 0.595     | 0.605
            thief.score=0.6+/-0.1   | 0.5       | 0.7
            thief.score=40..60%     | 0.4       | 0.6
            thief.score≤5%          | -Infinity | 0.05
            thief.life>=2           | 2         | Infinity
            thief.life=2            | 1.9       | 2.1
            thief.life=2±25%        | 1.5       | 2.5
            """)
    void readsItsBand(String typed, double low, double high) {
        assertThat(Target.parse(LOCK, typed))
                .extracting(Target::low, Target::high)
                .containsExactly(low, high);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thief.score=60      | Is a `%` missing?
            thief.score         | write a target as in
            thief.scor=60%      | Did you mean `thief.score`
            thief.life=3..2     | low end
            thief.score=60%±    | is not a number
            """)
    void refusesWhatItCannotRead(String typed, String reason) {
        assertThatThrownBy(() -> Target.parse(LOCK, typed))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(reason);
    }

    /** The truth is 50%. A thousand trials give ± 3.1 points. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            thief.score>=30% | MET       | 1000 | 1000
            thief.score>=70% | MISSED    | 1000 | 1000
            thief.score>=49% | MET       | 4000 | 256000
            thief.score>=50% | UNDECIDED | 1000000 | 1000000
            """)
    void onlyAnIntervalNearABoundGetsMoreTrials(String typed, Verdict verdict, long fewest, long most) {
        TargetCheck check = TargetCheck.of(LOCK, List.of(Target.parse(LOCK, typed)), Lock.trials(1_000, 1));
        assertThat(check.verdict()).isEqualTo(verdict);
        assertThat(check.reading().trials()).isBetween(fewest, most);
    }

    @Test
    void anExactValueOnTheBoundMeetsIt() {
        assertThat(TargetCheck.of(LOCK, List.of(Target.parse(LOCK, "thief.score=52%")), Lock.exact())
                        .verdict())
                .isEqualTo(Verdict.MET);
    }
}
