package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Slot;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FuzzTest {
    private static final List<String> SCRAPS = List.of(
            ":",
            ": ",
            ",",
            "[",
            "]",
            "{",
            "}",
            "\n",
            "\n  ",
            "- ",
            "\t",
            "#",
            "&x ",
            "*x",
            "!",
            ">",
            "|",
            "\"",
            "'",
            "%",
            ".",
            "-1",
            "0",
            "1e9",
            "~",
            "<<: ",
            "? ",
            "---\n",
            "\\",
            "\0",
            "é",
            "😀",
            "all",
            "count: 2, ",
            "simple: true, ",
            "goals: ",
            " if ",
            "\nstop-if: ");
    private static final List<String> TOKENS = List.of(
            "odds",
            "power",
            "foe.die",
            "dice",
            "cost.die",
            "1",
            "0",
            "2.5",
            "50%",
            "99999999999",
            "+",
            "-",
            "*",
            "/",
            "<",
            "==",
            "≥",
            " and ",
            " or ",
            "not ",
            "(",
            ")",
            "min(",
            "chance(",
            ",",
            " ",
            ".",
            "%");

    @Test
    void aDamagedFileIsReadOrRefusedCleanly() {
        Random random = new Random(1);
        assertThat(IntStream.range(0, 1_000)
                        .mapToObj(unused -> compiles(damaged(random)))
                        .distinct())
                .containsOnly(true, false);
    }

    @Test
    void aRandomConditionIsReadOrRefusedCleanly() {
        Random random = new Random(2);
        Scenario duel = Examples.read(ReadingTest.DUEL, "ana.traits.positive=1");
        Slot spend = duel.resolve("bold.spend");
        Stream<String> conditions = Stream.generate(() -> random.ints(1 + random.nextInt(7), 0, TOKENS.size())
                .mapToObj(TOKENS::get)
                .collect(Collectors.joining()));

        assertThat(conditions
                        .limit(3_000)
                        .map(text -> compiles(() -> duel.with(List.of(Change.of(spend, "['trait if " + text + "']")))))
                        .distinct())
                .containsOnly(true, false);
    }

    private static Supplier<Scenario> damaged(Random random) {
        StringBuilder text = new StringBuilder(ReadingTest.DUEL);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(6),
                    random.nextInt(4) == 0 ? "" : SCRAPS.get(random.nextInt(SCRAPS.size())));
        }
        return () -> Examples.read(text.toString());
    }

    /** Anything thrown but a refusal fails the test. */
    private static boolean compiles(Supplier<Scenario> scenario) {
        try {
            return !scenario.get().compile().metrics().isEmpty();
        } catch (Refusal clean) {
            return false;
        }
    }
}
