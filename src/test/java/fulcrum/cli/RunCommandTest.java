package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Scenarios;
import fulcrum.report.text.Screen;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path coins;

    @BeforeEach
    void writeScenario() throws IOException {
        coins = Files.writeString(folder.resolve("coins.yaml"), Scenarios.COINS);
    }

    @Test
    void theTableLeadsWithTheAnswerAndEndsWithTheRulings() {
        Call call = Call.of("run", coins, "--exact", "--set", "pot=bank");
        assertThat(call.lines())
                .startsWith(
                        "Coins", "ann wins 25.00% of the time, ties 50.00% and loses 25.00%, for a score of 50.00%.");
        assertThat(call.out())
                .contains("pot=bank (changed), tie=stalemate,")
                .containsPattern("settle +100.00% +0.25 +wound");
    }

    @Test
    void anOptimalCharacterFollowsNoLines() {
        assertThat(Call.of("run", coins, "--exact", "--set", "ann.strategy=optimal")
                        .out())
                .contains("bob, playing plain")
                .doesNotContain("ann, playing");
    }

    @Test
    void csvHasTheFixedColumns() {
        assertThat(Call.of("run", coins, "--exact", "--format", "CSV").lines())
                .startsWith("subject,metric,value,low,high", "ann,win,0.25,0.25,0.25", "ann,tie,0.5,0.5,0.5");
    }

    @Test
    void neitherThreadsNorLocaleNorCountingLinesChangesAByte() {
        String first = Call.of("run", coins, "--trials", "100k", "--threads", 1, "--format", "csv")
                .out();
        assertThat(Call.inGerman("run", coins, "--trials", "100k", "--threads", 3, "--format", "csv", "--out", folder)
                        .out())
                .isEqualTo(first);

        assertThat(folder.resolve("metrics.csv")).hasContent(first);
        assertThat(Call.of("run", coins, "--trials", "100k", "--seed", 2, "--format", "csv")
                        .out())
                .isNotEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(strings = {"20000", "20,000", "20_000", "20 000", "2e4", "20k", "0.02M"})
    void trialsMayBeTypedManyWays(String typed) {
        assertThat(Call.of("run", coins, "--trials", typed).out()).contains("20,000 trials");
    }

    @Test
    void everyFormatShowsTheSameTrials() {
        String fight = "scenarios/oneshot/party-against-mob.yaml";
        String alone =
                Call.of("run", fight, "--trials", "40k", "--format", "csv").out();
        Call.of("run", fight, "--trials", "40k", "--out", folder);
        assertThat(folder.resolve("metrics.csv")).hasContent(alone);
    }

    @Test
    void theCommandLineWinsOverTheFile() throws IOException {
        Files.writeString(coins, Scenarios.COINS + "trials: 300\nseed: 9\n");
        assertThat(Call.of("run", coins).out()).contains("300 trials, seed 9.");
        assertThat(Call.of("run", coins, "--trials", 40, "--seed", 2).out()).contains("40 trials, seed 2.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--trials=0        | from 1 to the limit",
                "--trials=1e15     | 10,000,000,000,000",
                "--trials=1.000    | Write 1000",
                "--trials=many     | not a number",
                "--threads=9999    | 256",
                "--precision=0.1   | % missing",
                "--precision=0,1%  | comma",
                "--format=xml      | table, csv, json",
                "--set=cost.dye=2  | cost.die",
                "--exakt           | --exact",
            })
    void aBadOptionIsRefusedWithItsCause(String option, String cause) {
        Call call = Call.of("run", coins, option);
        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains(cause).doesNotContain("Exception");
    }

    @Test
    void depthsExcludeEachOther() {
        assertThat(Call.of("run", coins, "--exact", "--trials", 5).err()).contains("just one of");
    }

    @Test
    void manyWalkoversArePointedOut() {
        // Whoever loses the first conflict, half of the time, is removed: a quarter of all conflicts are unopposed.
        assertThat(Call.of(
                                "run",
                                coins,
                                "--exact",
                                "--set",
                                "repeat=2",
                                "--set",
                                "threshold.feature=1",
                                "--format",
                                "csv")
                        .err())
                .contains("25.00% of the conflicts were walkovers");
    }

    @Test
    void ctrlCPrintsAPartialResultAndWritesNoReport() {
        StringWriter out = new StringWriter();
        AtomicInteger asked = new AtomicInteger();
        Console console = new Console(
                out, new PrintWriter(Writer.nullWriter()), Screen.PLAIN, false, () -> asked.incrementAndGet() > 2);
        Path report = folder.resolve("report");
        assertThat(Fulcrum.run(
                        console,
                        "report",
                        coins.toString(),
                        "--trials",
                        "1e12",
                        "--threads",
                        "1",
                        "--out",
                        report.toString()))
                .isEqualTo(130);
        assertThat(out.toString())
                .startsWith("Coins (partial)")
                .contains("Partial result: stopped after 131,072 trials");
        assertThat(report).doesNotExist();
    }

    @Test
    void aClosedPipeGetsAMessage() throws IOException {
        Writer closed = Writer.nullWriter();
        closed.close();
        StringWriter err = new StringWriter();
        assertThat(Fulcrum.run(Console.plain(closed, err), "run", coins.toString(), "--exact"))
                .isEqualTo(2);
        assertThat(err.toString()).startsWith("Cannot write to standard output");
    }

    @Test
    void aTraceFindsATrialThatEndsAsAsked() {
        assertThat(Call.of("trace", coins, "--where", "bob.wounds == 1", "--exact")
                        .out())
                .contains("as 25.00% of all trials did", "ann wounds bob");
        Call never = Call.of("trace", coins, "--where", "bob.wounds == 2", "--trials", 1000);
        assertThat(never.status()).isEqualTo(2);
        assertThat(never.err()).contains("None of 1,000 trials");
    }
}
