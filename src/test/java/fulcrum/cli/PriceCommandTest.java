package fulcrum.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PriceCommandTest {
    @TempDir
    Path folder;

    private Path file;

    /** A d100 must come in under a total, so a point of an edge is worth just half a point of skill. */
    @BeforeEach
    void writeTheGame() throws IOException {
        Files.writeString(folder.resolve("under.rules"), """
                game "Roll under"
                table tools:
                    edge = 0
                character:
                    skill = 20 in 10..30
                    tool in tools
                conflict:
                    let me = sides[1].leader
                    if roll d100 <= 2 * me.skill + me.tool.edge: win me
                    else: lose me
                """);
        Files.writeString(folder.resolve("tools.csv"), """
                Name;Gold;Edge;Notes
                Hands;0;0;=free
                Pick;30;+3;"bent; still good"
                Bar;50;5;
                Saw;20;8;
                Drill;100;10;
                Relic;900;40;
                """);
        file = Files.writeString(folder.resolve("s.yaml"), """
                game: under.rules
                tools: {file: tools.csv, labels: [gold, notes]}
                characters: {thief: {tool: hands}}
                conflicts: [{sides: [thief]}]
                """);
    }

    @Test
    void aPriceIsTheMoveThatUndoesTheChange() {
        Call call = Call.of(
                "price",
                file,
                "--with",
                "thief.tool=pick",
                "--with",
                "thief.tool=relic",
                "--in",
                "skill",
                "--exact",
                "--format",
                "csv");
        assertThat(call.lines().get(0)).isEqualTo("change,price,low,high");
        assertThat(Double.parseDouble(call.lines().get(1).split(",", -1)[1])).isBetween(-1.5 - 1e-9, -1.5 + 1e-9);
        assertThat(call.lines().get(2)).isEqualTo("thief.tool=relic,,,");
        assertThat(call.err()).contains("skill cannot make up for it, even at 10");
    }

    @Test
    void theSheetIsWrittenBackWithItsOwnColumnsButNeverOverAFile() throws IOException {
        Path priced = folder.resolve("priced.csv");
        Object[] arguments = {
            "price", file, "--vary", "thief.tool", "--in", "skill", "--label", "gold", "--exact", "--write", priced
        };
        assertThat(Call.of(arguments).out().replace('\n', ' ')).contains("Bargains: Saw.");
        assertThat(Files.readAllLines(priced))
                .containsExactly(
                        "\uFEFFName,Gold,Edge,Notes,price in skill,low,high,fair Gold,deal",
                        "Hands,0,0,'=free,0,0,0,0,fair",
                        "Pick,30,+3,bent; still good,-1.5,-1.5,-1.5,30,fair",
                        "Bar,50,5,,-2.5,-2.5,-2.5,50,fair",
                        "Saw,20,8,,-4,-4,-4,80,bargain",
                        "Drill,100,10,,-5,-5,-5,100,fair",
                        "Relic,900,40,,,,,,");
        Files.writeString(priced, "mine");
        assertThat(Call.of(arguments).status()).isEqualTo(Status.REFUSED);
        assertThat(priced).hasContent("mine");
    }

    @Test
    void aSampledPriceHasAnIntervalThatHoldsTheTruth() {
        long held = IntStream.range(0, 40)
                .mapToObj(seed -> Call.of(
                                "price",
                                file,
                                "--with",
                                "thief.tool=bar",
                                "--in",
                                "skill",
                                "--trials",
                                20_000,
                                "--seed",
                                seed,
                                "--format",
                                "csv")
                        .lines()
                        .get(1)
                        .split(",", -1))
                .filter(row -> Double.parseDouble(row[2]) <= -2.5 && -2.5 <= Double.parseDouble(row[3]))
                .count();
        // Fewer than 34 of 40 intervals at 95% would happen once in 300 sets of seeds.
        assertThat(held).isGreaterThanOrEqualTo(34);
    }
}
