package fulcrum.game.balanceofpower;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.game.Examples;
import fulcrum.game.Games;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Plays random scenarios through the narrator, which also fails if any number leaves its declared range. */
class InvariantsTest {
    private static final List<String> NAMES = List.of("a", "b", "c", "g", "h");
    private static final List<String> STRATEGIES = List.of(
            "default", "all-in", "thrifty", "trait-first", "saboteur", "reserve-farmer", "random", "random", "climber");
    private static final List<String> CONFLICTS = List.of(
            "sides: [a, g]",
            "sides: [a, g], simple: true",
            "sides: [[a, b], [g, h]]",
            "sides: [[g, b, h], [c, a]]",
            "sides: [a, [b, c], g, h]",
            "goals: {p: {who: [a, b], opposes: q}, q: {who: g}, r: {who: [c, a], opposes: [q, s]}, s: {who: [h, g]}}");

    @Property(tries = 40, seed = "1")
    void powerIsConservedUnlessBanked(@ForAll long seed) {
        Scenario scenario =
                scenario(new Random(seed)).set("gift-from=power", "gm-power=9", "a.power=8", "b.power=3", "c.power=5");
        boolean banked = scenario.resolve("rules.pot").shown().equals("bank");

        inEachTrial(
                scenario,
                metric -> assertThat(Stream.of("a", "b", "c", "g")
                                .mapToDouble(name -> metric.apply(name + ".power"))
                                .sum())
                        .isBetween(banked ? 0 : 25.0, 25.0));
    }

    @Property(tries = 40, seed = "2")
    void capsHoldAndEveryConflictHasOneResult(@ForAll long seed) {
        Scenario scenario = scenario(new Random(seed)).set("limit.attribute=4", "1.fresh=[a, g]");

        inEachTrial(scenario, metric -> {
            for (String name : NAMES) {
                assertThat(metric.apply(name + ".win") + metric.apply(name + ".tie") + metric.apply(name + ".loss"))
                        .isCloseTo(1, within(1e-9));
                assertThat(metric.apply(name + ".physical")).isBetween(0.0, 4.0);
                // A leader with 4, and two followers who add 2 each.
                assertThat(metric.apply(name + ".dice")).isBetween(0.0, 8.0);
                assertThat(metric.apply(name + ".reserve")).isNotNegative();
            }
        });
    }

    private static void inEachTrial(Scenario scenario, Consumer<Function<String, Double>> check) {
        Program program = scenario.compile(
                        Play.AS_WRITTEN.watching(Play.Watch.LINES, Play.Watch.PLOTS, Play.Watch.STORY))
                .program();
        for (int trial = 0; trial < 5; trial++) {
            Story story = Narrator.tell(program, 1, trial);
            check.accept(name -> story.metrics().get(program.metric(name)));
        }
    }

    private static Scenario scenario(Random random) {
        StringBuilder yaml = new StringBuilder("game: balance-of-power\ncharacters:\n");
        for (String name : NAMES) {
            yaml.append(
                    "  %s: {gm: %b, rank: %s, strategy: %s, attributes: {physical: %d, mental: %d}, wounds.mental: %d, reserve: %d,"
                            .formatted(
                                    name,
                                    name.compareTo("g") >= 0,
                                    any(random, List.of("feature", "named", "extra")),
                                    any(random, STRATEGIES),
                                    random.nextInt(5),
                                    random.nextInt(5),
                                    random.nextInt(2),
                                    random.nextInt(4)));
            yaml.append(" convictions: %d, traits: {positive: %d, negative: %d, either: %d}}\n"
                    .formatted(random.ints(4, 0, 3).boxed().toArray()));
        }
        yaml.append(
                "strategies.climber: {extends: random, advance: [raise physical, drop-trait, heal]}\nsessions: 2\nconflicts:\n");
        for (String conflict : List.of(any(random, CONFLICTS), any(random, CONFLICTS.subList(3, CONFLICTS.size())))) {
            yaml.append(
                    "  - {attribute: [physical, mental], repeat: %d, %s}\n".formatted(1 + random.nextInt(2), conflict));
        }
        List<String> rules = new ArrayList<>();
        for (Field<?> setting : Games.named("balance-of-power").settings()) {
            String rule = "rules." + setting.name() + "=";
            if (setting.kind() instanceof Kind.OneOf<?> words) {
                rules.add(rule + any(random, words.words()));
            } else if (setting.kind() instanceof Kind.Whole whole
                    && setting.name().startsWith("cost.")) {
                rules.add(rule + (whole.min() + random.nextInt(3)));
            } else if (setting.kind() instanceof Kind.YesNo) {
                rules.add(rule + (random.nextInt(4) == 0));
            } else if (setting.name().startsWith("relevance.")) {
                rules.add(rule + any(random, List.of("100%", "50%")));
            }
        }
        return Examples.read(yaml.toString(), rules.toArray(String[]::new));
    }

    private static String any(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
