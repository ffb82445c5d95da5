package fulcrum.rules.oracle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.engine.exact.Solver;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.program.Program;
import fulcrum.rules.oracle.Branching.Way;
import fulcrum.rules.oracle.PlainTrial.Ending;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every driver against the plain interpreter, on random games. {@code -Dgames=5000} tries more of them. */
class RulesAgreeTest {
    private static final int MOST_WAYS = 300;
    private static final int TRIALS = 2_048;

    @Test
    void everyDriverPlaysRandomGamesAsThePlainInterpreterDoes(@TempDir Path folder) throws IOException {
        int games = Integer.getInteger("games", 40);
        int compared = 0;
        for (int seed = 0; seed < games; seed++) {
            try {
                compared += compare(seed, folder) ? 1 : 0;
            } catch (RuntimeException | AssertionError differs) {
                throw new AssertionError(
                        "Seed " + seed + ":\n" + Files.readString(folder.resolve("base.rules")), differs);
            }
        }
        assertThat(compared).as("games small enough to follow").isGreaterThan(games / 3);
    }

    /** Says whether the game was small enough. */
    static boolean compare(long seed, Path folder) throws IOException {
        RandomRules random = new RandomRules(seed * 0x9E3779B97F4A7C15L);
        List<String> files = List.of(random.game(), random.houseRule());
        Lineup lineup = random.lineup();
        Files.writeString(folder.resolve("base.rules"), files.get(0));
        Files.writeString(folder.resolve("house.rules"), files.get(1));
        Source source = Source.file(Files.writeString(folder.resolve("game.yaml"), lineup.yaml("house.rules")));
        PlainBook book = new PlainBook(files);
        List<Way<Ending>> ways;
        try {
            ways = Branching.ways(MOST_WAYS, luck -> new PlainTrial(book, lineup, Set.of(), luck).play());
        } catch (Branching.TooManyWays tooMany) {
            return false;
        } catch (Plain.Stopped stopped) {
            assertThatThrownBy(() -> Examples.exactly(Scenario.read(source).compile(Play.AS_WRITTEN)), "%s", stopped)
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining("in some trials");
            return true;
        }
        Scenario scenario = Scenario.read(source);
        Set<String> metrics = ways.get(0).result().metrics().keySet();
        enumerates(scenario.compile(seed % 2 == 0 ? Play.AS_WRITTEN : Play.TOLD), ways);
        narrates(scenario.compile(Play.TOLD), metrics, ways);
        samples(scenario.compile(Play.AS_WRITTEN.watching(Play.Watch.PLOTS)).program(), seed, ways);
        if (!files.get(0).contains("secretly")) {
            solves(scenario, luck -> new PlainTrial(book, lineup, Set.of("ann"), luck).play());
        }
        return true;
    }

    private static void enumerates(Compiled compiled, List<Way<Ending>> ways) {
        Map<String, Double> exact = Examples.exactly(compiled);
        assertThat(exact).containsKeys("all.digest", "ann.wins", "ann.removed", "ann.worth");
        for (String name : ways.get(0).result().metrics().keySet()) {
            double mean = Branching.mean(ways, metric(name));
            // A field that no rule changes is no metric.
            double found =
                    exact.getOrDefault(name, metric(name).apply(ways.get(0).result()));
            assertThat(found).as(name).isCloseTo(mean, within(1e-7 * Math.max(1, Math.abs(mean))));
        }
        double notes = Branching.mean(ways, ending -> (double) noted(ending).size());
        double total = Branching.mean(
                ways, ending -> noted(ending).stream().mapToDouble(n -> n).sum());
        assertThat(exact.getOrDefault("all.noted", 0.0) * notes).as("all.noted").isCloseTo(total, within(1e-5));
    }

    private static void narrates(Compiled compiled, Set<String> metrics, List<Way<Ending>> ways) {
        for (int trial = 1; trial <= 8; trial++) {
            List<Double> told = Narrator.tell(compiled.program(), 1, trial).metrics();
            Map<String, Double> ending = IntStream.range(0, compiled.metrics().size())
                    .boxed()
                    .filter(i -> metrics.contains(compiled.metrics().get(i).name()))
                    .collect(Collectors.toMap(i -> compiled.metrics().get(i).name(), told::get));
            assertThat(ways.stream()
                            .anyMatch(way -> way.result().metrics().entrySet().containsAll(ending.entrySet())))
                    .as("a trial can end as %s", ending)
                    .isTrue();
        }
    }

    /** The bound is Bernstein's, for a false alarm in under one comparison in a hundred million. */
    private static void samples(Program program, long seed, List<Way<Ending>> ways) {
        Totals totals = Sampler.of(program).play(seed, 0, TRIALS, 1, Progress.IGNORED);
        Set<Integer> possible =
                ways.stream().flatMap(way -> noted(way.result()).stream()).collect(Collectors.toSet());
        for (Counts.Cell cell : totals.observed("plot:noted:noted").cells()) {
            assertThat(possible).contains((int) cell.value());
        }
        for (int i = 0; i < program.metrics().size(); i++) {
            String name = program.metrics().get(i).name();
            if (ways.get(0).result().metrics().containsKey(name)) {
                double mean = Branching.mean(ways, metric(name));
                Function<Ending, Double> off = metric(name).andThen(value -> Math.abs(value - mean));
                double variance = Branching.mean(ways, off.andThen(gap -> gap * gap));
                double furthest = ways.stream()
                        .mapToDouble(way -> off.apply(way.result()))
                        .max()
                        .orElseThrow();
                double bound = Math.sqrt(40 * variance / TRIALS) + 14 * furthest / TRIALS + 1e-7;
                assertThat(totals.mean(i)).as("sampled %s", name).isCloseTo(mean, within(bound));
            }
        }
    }

    private static void solves(Scenario scenario, Function<Branching, Ending> trial) {
        double best;
        try {
            best = Branching.mean(Branching.ways(MOST_WAYS, trial, metric("all.digest")), metric("all.digest"));
        } catch (Branching.TooManyWays | Plain.Stopped unsolved) {
            return;
        }
        Program program = scenario.compile(Play.AS_WRITTEN.leavingOpen(scenario.named("ann")))
                .program();
        Solver.Contest contest = new Solver.Contest(program.metric("all.digest"), Set.of("ann"), Set.of());
        assertThat(Solver.solve(program, contest, Progress.IGNORED).value())
                .as("perfect play")
                .isCloseTo(best, within(1e-5));
    }

    private static Function<Ending, Double> metric(String name) {
        return ending -> ending.metrics().get(name);
    }

    private static List<Integer> noted(Ending ending) {
        return ending.tracked().getOrDefault("noted", List.of());
    }
}
