package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Rules files past each limit, in a process that has 256 MB. */
class RulesLimitsTest {
    record Excess(String message, String text) {}

    @Test
    void aFilePastALimitIsRefusedInASmallHeap(@TempDir Path folder) throws IOException, InterruptedException {
        Process process = Java.running(RulesLimitsTest.class.getName(), folder.toString())
                .redirectErrorStream(true)
                .start();

        List<String> told = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();

        assertThat(process.waitFor()).isZero();
        assertThat(told)
                .zipSatisfy(
                        excesses(),
                        (line, excess) -> assertThat(line).startsWith("2 ").contains(excess.message()));
    }

    /** Prints the status, and the first line of the message, for each. */
    public static void main(String[] folder) throws IOException {
        for (Excess excess : excesses()) {
            System.out.println(run(excess, Path.of(folder[0])));
        }
    }

    static String run(Excess excess, Path folder) throws IOException {
        Call call = Call.of("run", Files.writeString(folder.resolve("large.rules"), excess.text()), "--trials", 100);
        return call.status() + " " + call.err().lines().findFirst().orElse("");
    }

    static List<Excess> excesses() {
        return List.of(
                new Excess("larger than the limit", "#" + "x".repeat(1_000_000)),
                new Excess("10,000 items", conflict("track x = [" + "1,".repeat(490_000) + "1][1]")),
                new Excess("no meaning", conflict("$".repeat(990_000))),
                new Excess("no declaration", "\n".repeat(990_000) + "fuzz"),
                new Excess("nested more than 32", conflict("track x = " + "(".repeat(9_000) + "1" + ")".repeat(9_000))),
                new Excess("nested more than 32", "conflict:\n" + lines(500, i -> " ".repeat(i + 1) + "if true:")),
                new Excess("more than 200 parts", conflict("track x = 1" + " + 1".repeat(9_000))),
                new Excess("at most 80 letters", conflict("let " + "x".repeat(900_000) + " = 1")),
                new Excess(
                        "more than 48 deep",
                        conflict("r0()") + lines(5_000, i -> "rule r" + i + "(): r" + (i + 1) + "()")),
                new Excess(
                        "too deep to follow",
                        conflict("track x = m0") + "shared:\n" + lines(5_000, i -> " m" + i + " means m" + (i + 1))),
                new Excess(
                        "3,000,000 parts",
                        conflict("r0()")
                                + lines(
                                        30,
                                        i -> "rule r" + i + "(): "
                                                + (i == 29 ? "let x = 1" : ("r" + (i + 1) + "(); ").repeat(9)))),
                new Excess(
                        "the limit of",
                        conflict("r0()")
                                + lines(
                                        30,
                                        i -> "rule r" + i + "(): "
                                                + (i == 29
                                                        ? "track x = roll d6"
                                                        : ("r" + (i + 1) + "(); ").repeat(9)))),
                new Excess("10,000 items", conflict("track x = sum(1..999999999)")),
                new Excess("10,000 items", conflict("track x = count(roll 999999999 of d6)")),
                new Excess(
                        "10,000 items",
                        conflict("let a = [1, 2]\n" + " let a = a + a\n".repeat(40) + " track x = sum(a)")),
                new Excess("the limit", conflict("let a = []\n while true: a += 1")),
                new Excess(
                        "10,000 items", conflict("let a = [1, 2]\n" + " let a = [a, a]\n".repeat(40) + " say \"{a}\"")),
                new Excess(
                        "parts",
                        conflict("track x = sum(sum(sum(a for a in 1..9000) for b in 1..9000) for c in 1..9000)")),
                new Excess("steps", conflict("track x = first(shuffled(1..9000))")),
                new Excess("parts", conflict("track x = count([a for a in 1..9000] - [-a for a in 1..9000])")),
                new Excess("20,000", conflict("track x = count(subsets(pool(1..40)))")),
                new Excess("1,000 different results", conflict("track x = max(roll 2 of d100000)")),
                new Excess("100,000", conflict("repeat 999999999: track x = roll d6")),
                new Excess("does not end", conflict("while true: track x = roll d6")),
                new Excess(
                        "new kinds of item",
                        conflict("let a = pool([1])\n while roll d6 > 1: a += max(a) + 1\n track x = sum(a)")));
    }

    private static String conflict(String body) {
        return "conflict:\n " + body + "\n";
    }

    private static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }
}
