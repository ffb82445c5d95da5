package fulcrum.analysis.matrix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.analysis.Effort;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.variant.Grid;
import fulcrum.game.Contender;
import fulcrum.game.Scenario;
import fulcrum.result.Provenance;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixTest {
    /** Each side rolls once, and the higher total wins. So every cell can be counted by hand. */
    private static final String RULES = """
            game "High roll"
            settings:
                edge = 0 in 0..9
            character:
                die = d6
                bonus = 0 in 0..900
                share = 1 in 0..1
                tricks = [] of ["cheat"]
            table charms:
                luck = 0
                | name | luck |
                | coin | 1 |
                | bone | 2 |
            rule total(c): return (roll c.die + c.bonus) / c.share + (1 if "cheat" in c.tricks else 0)
            conflict:
                let first = sum(total(c) for c in sides[1].members) + edge
                let second = sum(total(c) for c in sides[2].members)
                if first > second: win sides[1]
                if first < second: win sides[2]
            """;

    @TempDir
    Path folder;

    private Scenario scenario(String rows, String more) throws IOException {
        Files.writeString(folder.resolve("high.rules"), RULES);
        Files.writeString(folder.resolve("all.csv"), "Name,Rank,Die,Bonus,Share,Tricks\n" + rows);
        return Scenario.read(Source.file(Files.writeString(folder.resolve("s.yaml"), """
                game: high.rules
                rosters: {all of them: {file: all.csv, labels: [rank]}}
                characters: {a: {}, b: {}}
                conflicts: [{sides: [a, b]}]
                """ + more)));
    }

    private static Matrix matrix(Scenario scenario, String rows, String columns, Effort effort) {
        Pairings pairings = Pairings.of(scenario, Contender.parse(scenario, rows), Contender.parse(scenario, columns));
        return Matrix.of(pairings, pairings.metric("score"), effort);
    }

    private static double score(int faces, int bonus, int otherFaces, int otherBonus) {
        double score = 0;
        for (int mine = 1; mine <= faces; mine++) {
            for (int theirs = 1; theirs <= otherFaces; theirs++) {
                score += (1 + Integer.signum(mine + bonus - theirs - otherBonus)) / 2.0;
            }
        }
        return score / faces / otherFaces;
    }

    /** Small dice take a byte for each lane, and large ones two. Cheats have a program of their own. */
    @ParameterizedTest
    @ValueSource(ints = {3, 20, 700})
    void oneProgramGivesEachCellItsOwnOdds(int mostFaces) throws IOException {
        Random random = new Random(mostFaces);
        int[] faces = random.ints(12, 2, mostFaces + 1).toArray();
        int[] bonus = random.ints(12, 1, mostFaces).toArray();
        Scenario scenario = scenario(
                IntStream.range(0, 12)
                        .mapToObj(i -> "m" + i + ",1,d" + faces[i] + ","
                                + (i < 7 ? bonus[i] + ",," : bonus[i] - 1 + ",,cheat") + "\n")
                        .collect(Collectors.joining()),
                "");
        int trials = 5_000;
        Effort effort = Effort.of(new Effort.Trials(trials));
        Matrix matrix = matrix(scenario, "all of them", "all of them", effort.withThreads(1));
        for (int row = 0; row < 12; row++) {
            for (int column = 0; column < 12; column++) {
                double expected = score(faces[row], bonus[row], faces[column], bonus[column]);
                // Five standard errors, and a trial or two for the rarest: a false alarm once in 4,000 seeds.
                assertThat(matrix.at(row, column).orElseThrow().value())
                        .isCloseTo(expected, within(5 * Math.sqrt(expected * (1 - expected) / trials) + 2.0 / trials));
            }
        }
        assertThat(matrix.basis()).isEqualTo(new Provenance.Sampled(144L * trials, effort.seed(), false));
        assertThat(matrix(scenario, "all of them", "all of them", effort.withThreads(3))
                        .cells())
                .isEqualTo(matrix.cells());
    }

    @Test
    void aRowThatCannotBePlayedSpoilsOnlyItsOwnCells() throws IOException {
        Scenario scenario = scenario("p,1,d4,0,\nq,1,d4,9,\nr,1,d6,0,\nbroken,1,d6,0,0\n", "");
        Matrix matrix = matrix(scenario, "all of them", "all of them", Effort.of(new Effort.Trials(100)));
        assertThat(matrix.faults().count()).isEqualTo(7);
        assertThat(matrix.at(1, 0).orElseThrow().value()).isEqualTo(1);
    }

    @Test
    void aTeamIsOneEntryAndMayMeetItself() throws IOException {
        Scenario scenario = scenario("\"p, the first\",1,1,0\nq,1,d2,1\n", "teams: {pair: [\"p, the first\", q]}")
                .set("sides=[[a, q], b]");
        Matrix matrix = matrix(scenario, "pair, p, the first", "q,pair", Effort.of(new Effort.Exact()));
        // 3 or 4 against 2 or 3: a quarter are ties.
        assertThat(matrix.cells()).map(cell -> cell.orElseThrow().value()).containsExactly(0.875, 0.5, 0.0, 0.0);
    }

    @Test
    void itNamesWhoPlaysAboveTheirLabel() throws IOException {
        Scenario scenario = scenario("a1,1,1,0\na2,1,1,0\nsly,1,1,4\nb1,2,1,2\nb2,2,1,2\nc1,3,1,4\nc2,3,1,4\n", "");
        Matrix matrix = matrix(scenario, "all of them", "all of them", Effort.of(new Effort.Exact()));
        assertThat(new MatrixReport(matrix.pairings(), Optional.of("rank"))
                        .of(matrix)
                        .lead())
                .endsWith("Furthest from its Rank is sly: listed at 1, it plays like 3.");
    }

    @Test
    void aCounterBeatsOneWhoStandsHigher() throws IOException {
        // Among these three dice each beats the next 5 times in 9, and only the first is always above 1.
        Scenario scenario = scenario("x,1,\"d{2,4,9}\"\ny,1,\"d{1,6,8}\"\nz,1,\"d{3,5,7}\"\nthree,1,3\n", "");
        Matrix matrix = matrix(scenario, "all of them", "all of them", Effort.of(new Effort.Exact()));
        // Against three, z scores 5/6 and the others 2/3, so z stands highest; and y beats z.
        assertThat(Counter.in(matrix, Strength.ofRows(matrix)))
                .map(counter -> counter.winner().name() + " beats " + counter.beaten())
                .containsExactly("y beats z");
    }

    @Test
    void aSweepSharesAProgramUnlessAMeasureReadsWhatVaries() throws IOException {
        for (String more : List.of("", "measures: {seen: edge}")) {
            Scenario scenario = scenario("p,1,d4\n", more);
            Grid grid = Grid.of(scenario, "edge=0..3", "b.bonus=-1..4", "a.die=d4,d8");
            Sweep sweep = Sweep.of(scenario, grid, List.of(), Effort.of(new Effort.Trials(20_000)));
            assertThat(sweep.faults().count()).isEqualTo(8);
            sweep.estimates(scenario.metric("a.score"))
                    .forEach((point, score) -> assertThat(score.value())
                            .isCloseTo(score(4 + 4 * point.at(2), point.at(0), 6, point.at(1) - 1), within(0.018)));
            if (!more.isEmpty()) {
                sweep.estimates(scenario.metric("seen"))
                        .forEach((point, seen) -> assertThat(seen.value()).isEqualTo(point.at(0)));
            }
        }
    }

    @Test
    void aSheetChangesATablesRowsAndKeepsTheOthers() throws IOException {
        Files.writeString(folder.resolve("charms.csv"), "Name,Luck\nCoin,7\nRing,8\n");
        Scenario scenario = scenario("p,1,d4\n", "charms: charms.csv");
        assertThat(Stream.of("coin", "bone", "ring")
                        .map(row -> scenario.resolve(row + ".luck").shown()))
                .containsExactly("7", "2", "8");
    }
}
