package fulcrum.analysis.balance;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.dice.Distribution;
import fulcrum.game.Gauge;
import fulcrum.game.Study;
import fulcrum.result.Block;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SideStudyTest {
    private static String verdictOn(Distribution rolled) {
        Study.Axis one = Study.Axis.counting("Dice", 1, 1);
        Study study = new Study(
                "d6",
                "A d6",
                one,
                one,
                new Gauge("face", "the face"),
                (table, row, column) -> table.roll(rolled),
                (row, column) -> Optional.of(Distribution.die(6)));
        List<Block> blocks = SideStudy.play(study, Effort.of(new Effort.Trials(1)));
        return ((Block.Paragraph) blocks.get(1)).text();
    }

    @Test
    void aFairDieAgreesWithTheTheory() {
        assertThat(verdictOn(Distribution.die(6))).contains("distributions agree");
    }

    @Test
    void aLoadedDieIsCaught() {
        assertThat(verdictOn(Distribution.of(1, 0.16, 0.16, 0.17, 0.17, 0.17, 0.17)))
                .contains("do NOT all agree");
    }
}
