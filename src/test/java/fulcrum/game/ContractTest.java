package fulcrum.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.program.Program;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Source;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What every game must do. Each has two small scenarios under {@code contract/NAME}, which between them give every
 * setting something to change, and a golden trace of the first. {@code -Dgolden=write} writes the traces anew.
 */
class ContractTest {
    private static final int TRIALS = 50_000;

    /** For settings whose kind does not list its values. */
    private static final Map<String, List<String>> OTHER_VALUES = Map.of(
            "roll", List.of("2d3"),
            "session-restores", List.of("[life]"),
            "max-rounds", List.of("1"),
            "ladder", List.of("[d4, d6, d10]"),
            "start-die", List.of("d12"));

    private static final Map<String, List<?>> AS_WRITTEN = new HashMap<>();

    static List<Game> games() {
        return Games.all();
    }

    static Stream<Arguments> settings() {
        return games().stream()
                .flatMap(game -> game.settings().stream().map(setting -> Arguments.of(game.name(), setting)));
    }

    @ParameterizedTest(name = "{0} {1}")
    @MethodSource("settings")
    void everySettingChangesSomethingAndIsPlayedAlikeByEveryDriver(String game, Field<?> setting) {
        for (String value : otherValues(setting)) {
            boolean changes = probes(game).stream()
                    .anyMatch(written -> !consequences(written.set("rules." + setting.name() + "=" + value))
                            .equals(AS_WRITTEN.computeIfAbsent(written.title(), title -> consequences(written))));
            assertThat(changes).as("%s=%s changes something", setting, value).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyBuiltInStrategyPlaysDifferently(Game game) {
        Scenario template = Scenario.read(Games.template(game));
        Set<List<BigInteger>> results = new HashSet<>();
        for (String strategy : template.strategyNames()) {
            Scenario scenario = template.set(template.cast().get(0).name() + ".strategy=" + strategy, "sessions=2");
            assertThat(results.add(sums(scenario, 1, 1))).as(strategy).isTrue();
        }
        assertThat(results).hasSizeGreaterThan(4);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aSeedRepeatsOnAnyNumberOfThreads(Game game) {
        Scenario scenario = probes(game.name()).get(0);

        assertThat(sums(scenario, 7, 1)).isEqualTo(sums(scenario, 7, 3)).isNotEqualTo(sums(scenario, 8, 1));
    }

    @ParameterizedTest
    @MethodSource("games")
    void watchingChangesNoExactResult(Game game) {
        Scenario scenario = probes(game.name()).get(1);
        Program watched =
                scenario.compile(Play.AS_WRITTEN.watching(Play.Watch.values())).program();

        assertThat(watched.observations()).isNotEmpty();
        assertThat(exact(watched))
                .isEqualTo(exact(scenario.compile(Play.AS_WRITTEN).program()));
    }

    @ParameterizedTest
    @MethodSource("games")
    void theStoryIsToldAsBefore(Game game) throws IOException {
        StringBuilder told = new StringBuilder();
        for (Story.Line line : Narrator.tell(
                        probes(game.name()).get(0).compile().program(), 1, 1)
                .lines()) {
            told.append(line.heading() ? "" : "  ").append(line.text()).append('\n');
        }
        Path golden = Path.of("src/test/resources/contract", game.name(), "story.txt");
        if ("write".equals(System.getProperty("golden"))) {
            Files.writeString(golden, told);
        }

        assertThat(told.toString()).isEqualToNormalizingNewlines(Files.readString(golden));
    }

    private static Expectations agreedByAllDrivers(Scenario scenario) {
        Program program = scenario.compile().program();
        Expectations exact = Enumerator.expect(program, Progress.IGNORED);
        Totals totals = Sampler.of(program).play(1, 0, TRIALS, 1, Progress.IGNORED);
        for (int metric = 0; metric < program.metrics().size(); metric++) {
            double error = Examples.standardError(totals, metric);
            assertThat(totals.mean(metric))
                    .as("%s with %s", program.metrics().get(metric).name(), scenario.changes())
                    .isCloseTo(exact.mean(metric), within(5 * error + 20.0 / TRIALS));
        }
        for (int trial = 1; trial <= 10; trial++) {
            assertThat(Narrator.tell(program, 1, trial).lines()).isNotEmpty();
        }
        return exact;
    }

    /** What happens at the table, and what a new character gets. */
    private static List<?> consequences(Scenario scenario) {
        return List.of(
                rounded(agreedByAllDrivers(scenario), scenario.metrics().size()),
                scenario.game().creation(scenario, scenario.cast().get(0)),
                scenario.notes().stream().map(Mistake::message).toList());
    }

    private static List<Long> exact(Program program) {
        return rounded(
                Enumerator.expect(program, Progress.IGNORED), program.metrics().size());
    }

    /** The odd shift keeps round values away from the edges of rounding. */
    private static List<Long> rounded(Expectations exact, int metrics) {
        return IntStream.range(0, metrics)
                .mapToObj(metric -> Math.round(exact.mean(metric) * 1e7 + 0.123))
                .toList();
    }

    private static List<BigInteger> sums(Scenario scenario, long seed, int threads) {
        Program program = scenario.compile().program();
        Totals totals = Sampler.of(program).play(seed, 0, TRIALS, threads, Progress.IGNORED);
        return IntStream.range(0, program.metrics().size())
                .mapToObj(totals::sum)
                .toList();
    }

    private static List<String> otherValues(Field<?> setting) {
        String written = setting.defaultWords();
        if (OTHER_VALUES.containsKey(setting.name())) {
            return OTHER_VALUES.get(setting.name());
        } else if (setting.kind() instanceof Kind.OneOf<?> choice) {
            return choice.words().stream().filter(word -> !word.equals(written)).toList();
        } else if (setting.kind() instanceof Kind.YesNo) {
            return List.of(Boolean.toString(!Boolean.parseBoolean(written)));
        } else if (setting.kind() instanceof Kind.Whole whole) {
            int value = Integer.parseInt(written);
            return List.of(Integer.toString(value > Math.max(1, whole.min()) ? value / 4 + whole.min() : value + 1));
        }
        return List.of(written.equals("0.5") ? "1" : "50%");
    }

    private static List<Scenario> probes(String game) {
        return Stream.of("story", "brief")
                .map(name ->
                        Scenario.read(Source.resource(ContractTest.class, "/contract/" + game + "/" + name + ".yaml")))
                .toList();
    }
}
