package fulcrum.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Solver;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The shipped rules files, against figures from separate implementations of their games. */
class ExampleGamesTest {
    /** The bound is five standard errors: a false alarm in under one seed in five thousand, over all the games. */
    @ParameterizedTest
    @CsvSource({
        "cards/rush-against-turtle, 50000, true",
        "chutes/alone, 50000, true",
        "conquest/ten-against-ten, 50000, true",
        "d20/paladin-against-bear, 50000, true",
        "d20/party, 50000, false",
        "five-of-a-kind/sixes, 50000, true",
        "gamebook/fury, 50000, true",
        "gamebook/two-fights, 50000, true",
        "jackpot/seven-sixes, 50000000, true",
        "pig/twenty-or-twenty-five, 50000, true",
        "secret-stakes/hasty-against-bluffer, 50000, true",
        "shut-the-box/highest-first, 50000, true",
        "volley/guard-against-horde, 50000, true"
    })
    void holdsSampledAndExactly(String name, long trials, boolean enumerable) throws IOException {
        Compiled compiled = Examples.shipped(name).compile(Play.AS_WRITTEN);
        Totals totals = Sampler.of(compiled.program()).play(7, 0, trials, 1, Progress.IGNORED);
        Map<String, Double> exact = enumerable ? Examples.exactly(compiled) : Map.of();
        List<String> rows = Files.readAllLines(LanguageTest.FOLDER.resolve("expected/" + name + ".csv"));

        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split(",", -1);
            String metric = cells[0] + "." + cells[1];
            double value = Double.parseDouble(cells[2]);
            int at = compiled.program().metric(metric);
            // What is too rare to be seen has no spread to go by.
            double bound = 5 * Examples.standardError(totals, at) + 5.0 / trials;
            assertThat(compiled.value(at, totals::mean).orElseThrow())
                    .as(metric)
                    .isCloseTo(value, within(bound));
            if (enumerable) {
                assertThat(exact.get(metric)).as(metric).isCloseTo(value, within(1e-7));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "shut-the-box/highest-first, player, 0.07143162230561",
        "five-of-a-kind/sixes, player, 0.0460286425257",
        "gamebook/two-fights, hero, 0.7937548668557",
        "gamebook/fury, hero, 0.8569444186838",
        "d20/paladin-against-bear, paladin, 0.3260464701857",
        "secret-stakes/hasty-against-bluffer, red, 0.6315104166667"
    })
    void perfectPlayReachesTheKnownValue(String name, String who, double value) {
        Scenario scenario = Examples.shipped(name);
        Program program = scenario.compile(Play.AS_WRITTEN.leavingOpen(scenario.named(who)))
                .program();
        Solver.Contest contest = new Solver.Contest(program.metric(who + ".score"), Set.of(who), Set.of());

        assertThat(Solver.solve(program, contest, Progress.IGNORED).value()).isCloseTo(value, within(1e-8));
    }
}
