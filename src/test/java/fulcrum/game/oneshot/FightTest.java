package fulcrum.game.oneshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Progress;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.scenario.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

class FightTest {
    private static final int ORACLE_TRIALS = 4000;

    @Property(tries = 25, seed = "3")
    void anyFightUnderAnyRulingsGoesAsOnATableTop(@ForAll long seed) {
        Random random = new Random(seed);
        TableTop.House house = new TableTop.House(
                4 + random.nextInt(8),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean(),
                1 + random.nextInt(3),
                any(random, "random", "speed", "listed"),
                any(random, 3, 70));
        List<TableTop.Entry> entries = entries(random);
        Map<String, SummaryStatistics> expected = new TreeMap<>();
        for (int trial = 0; trial < ORACLE_TRIALS; trial++) {
            record(
                    new TableTop(house, entries, random),
                    (metric, value) -> expected.computeIfAbsent(metric, unused -> new SummaryStatistics())
                            .addValue(value));
        }

        Program program = Scenario.read(Source.text("fight", yaml(house, entries)))
                .compile()
                .program();
        Totals totals = Sampler.of(program).play(seed, 0, 16_000, 1, Progress.IGNORED);

        Narrator.tell(program, seed, 1);
        expected.forEach((metric, oracle) -> assertThat(totals.mean(program.metric(metric)))
                .as("%s in%n%s", metric, yaml(house, entries))
                .isCloseTo(
                        oracle.getMean(),
                        within(5.5 * oracle.getStandardDeviation() / Math.sqrt(ORACLE_TRIALS) + 0.01)));
    }

    private static List<TableTop.Entry> entries(Random random) {
        List<TableTop.Entry> entries = new ArrayList<>();
        int sides = any(random, 2, 2, 3, 4);
        for (int side = 0; side < sides; side++) {
            for (int members = side == 0 ? any(random, 1, 2, 3, 9) : any(random, 1, 2); members > 0; members--) {
                entries.add(new TableTop.Entry(
                        side,
                        3 + random.nextInt(4),
                        4 + random.nextInt(2),
                        random.nextInt(8),
                        any(random, 1, 3, 5000),
                        1 + random.nextInt(3),
                        random.nextInt(5),
                        random.nextInt(4),
                        any(random, "first", "weakest", "strongest", "random")));
            }
        }
        return entries;
    }

    private static void record(TableTop fight, BiConsumer<String, Integer> metrics) {
        List<Integer> standing = fight.sidesStanding();
        metrics.accept("all.rounds", fight.rounds);
        for (int i = 0; i < fight.figures.size(); i++) {
            TableTop.Figure figure = fight.figures.get(i);
            boolean left = standing.contains(figure.entry.side());
            metrics.accept("f" + i + ".win", left && standing.size() == 1 ? 1 : 0);
            metrics.accept("f" + i + ".tie", left && standing.size() > 1 ? 1 : 0);
            metrics.accept("f" + i + ".life", figure.life);
            metrics.accept("f" + i + ".damage", figure.damage);
            metrics.accept("f" + i + ".resolve", figure.resolve);
        }
    }

    private static String yaml(TableTop.House house, List<TableTop.Entry> entries) {
        StringBuilder yaml = new StringBuilder("""
                game: oneshot
                rules: {roll: d%s, naturals: %s, resolve-beats-naturals: %s, resolve-opposed: %s, opposed-tie: %s,
                  damage-resets: %s, margin-rounding: %s, resolve-bonus: %s, initiative: %s, max-rounds: %s}
                """.formatted(
                        house.faces(),
                        house.naturals(),
                        house.beatsNaturals(),
                        house.counter() ? "counter" : "final",
                        house.attackerWinsTies() ? "attacker" : "defender",
                        house.perLife() ? "per-life" : "never",
                        house.roundsUp() ? "up" : "down",
                        house.resolveBonus(),
                        house.initiative(),
                        house.maxRounds()));
        Map<Integer, List<String>> sides = new TreeMap<>();
        for (int i = 0; i < entries.size(); i++) {
            TableTop.Entry entry = entries.get(i);
            sides.computeIfAbsent(entry.side(), side -> new ArrayList<>()).add("f" + i);
            yaml.append("""
                    weapons.w%1$s: {type: heavy, power: %2$s, clip: %3$s}
                    characters.f%1$s: {stats: {strength: %4$s, speed: %5$s}, life: %6$s, resolve: %7$s, weapon: w%1$s, strategy: s%1$s}
                    strategies.s%1$s: {target: %8$s, on-miss: %9$s, on-hit: %9$s, on-wound: %9$s}
                    """.formatted(
                            i,
                            entry.power(),
                            entry.clip(),
                            entry.strength(),
                            entry.speed(),
                            entry.life(),
                            entry.resolve(),
                            entry.target(),
                            "spend if cost <= " + entry.limit()));
        }
        return yaml + "conflicts: [{sides: " + sides.values() + "}]\n";
    }

    @SafeVarargs
    private static <T> T any(Random random, T... options) {
        return options[random.nextInt(options.length)];
    }
}
