package fulcrum.game.balanceofpower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Solver;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Examples;
import fulcrum.game.Format;
import fulcrum.game.Games;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.scenario.Source;
import fulcrum.strategy.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CasesTest {
    private static final int TRIALS = 200_000;

    /** The bound is five standard errors: a false alarm in under one seed in a thousand, over all the cases. */
    @ParameterizedTest
    @ValueSource(
            strings = {"advancement", "early-pass", "group", "house-rules", "mirror", "mixed", "session", "simple"})
    void holdsExactlyAndSampled(String name) throws IOException {
        Compiled compiled = read(name).compile();
        Map<String, Double> exact = Examples.exactly(compiled);
        Totals totals = Sampler.of(compiled.program()).play(7, 0, TRIALS, 1, Progress.IGNORED);

        Examples.expected("bop-" + name).forEach((metric, value) -> {
            int at = compiled.program().metric(metric);
            double mean = totals.mean(at);
            double error = Examples.standardError(totals, at);
            assertThat(exact.get(metric)).as(metric).isCloseTo(value, within(1e-7));
            assertThat(mean).as(metric).isCloseTo(value, within(5 * error + 1e-7));
        });
    }

    @ParameterizedTest
    @CsvSource({
        "mirror, true, 0.5",
        "early-pass, true, 0.181866645813",
        "mixed, true, 0.758880615234",
        "mixed, false, 0.926857078626"
    })
    void everyLegalActionIsOpenToTheSolver(String name, boolean both, double value) {
        Scenario scenario = read(name);
        List<List<Actor>> sides = scenario.conflicts().get(0).sides();
        Program program = scenario.compile(Play.AS_WRITTEN.leavingOpen(both ? scenario.cast() : sides.get(0)))
                .program();
        Solver.Contest contest = new Solver.Contest(
                program.metric(sides.get(0).get(0) + ".score"), names(sides.get(0)), names(sides.get(1)));

        assertThat(Solver.solve(program, contest, Progress.IGNORED).value()).isCloseTo(value, within(1e-9));
    }

    @Test
    void theBuiltInStrategiesAllPlayDifferently() {
        Scenario session = Examples.shipped("balance-of-power/session");
        List<Strategy> builtIn = new Format(session.game()).builtInStrategies();

        assertThat(builtIn)
                .hasSize(8)
                .allMatch(strategy -> !strategy.description().isEmpty());
        assertThat(builtIn.stream().map(strategy -> {
                    Program program = session.set("brogan.strategy=" + strategy.name())
                            .compile()
                            .program();
                    Totals totals = Sampler.of(program).play(1, 0, 30_000, 1, Progress.IGNORED);
                    double spent = totals.mean(program.metric("brogan.spent"));
                    double reserve = totals.mean(program.metric("brogan.reserve"));
                    return List.of(Math.round(10 * spent), Math.round(10 * reserve));
                }))
                .doesNotHaveDuplicates();
    }

    @Test
    void theTemplateAndTheShippedScenariosHaveNoSlips() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenarios/balance-of-power"))) {
            Stream.concat(files.map(Source::file), Stream.of(Games.template(Games.named("balance-of-power"))))
                    .forEach(source -> assertThat(Scenario.read(source).notes())
                            .as(source.name())
                            .isEmpty());
        }
    }

    private static Set<String> names(List<Actor> side) {
        return side.stream().map(Actor::name).collect(Collectors.toSet());
    }

    private static Scenario read(String name) {
        return Scenario.read(Source.file(Examples.CASES.resolve("bop-" + name + ".yaml")));
    }
}
