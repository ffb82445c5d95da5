package fulcrum.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.ShrinkingMode;

/** Makes up small rolls, each as text and as dice on a table, and compares the odds of the two. */
@PropertyDefaults(shrinking = ShrinkingMode.OFF)
class BruteForceTest {
    private record Named<T>(String text, T meaning) {}

    private static final Named<IntPredicate> NO_FACES = new Named<>("", face -> false);

    private static final List<Named<List<Integer>>> DICE = List.of(
            new Named<>("d2", List.of(1, 2)),
            new Named<>("d4", List.of(1, 2, 3, 4)),
            new Named<>("d5", List.of(1, 2, 3, 4, 5)),
            new Named<>("dF", List.of(-1, 0, 1)),
            new Named<>("d{3,-2,0,0,1,3,7}", List.of(-2, 0, 0, 1, 3, 3, 7)));

    private static final List<Named<Map<Integer, Double>>> COUNTS = List.of(
            new Named<>("", Map.of(1, 1.0)),
            new Named<>("0", Map.of(0, 1.0)),
            new Named<>("2", Map.of(2, 1.0)),
            new Named<>("3", Map.of(3, 1.0)),
            new Named<>("4", Map.of(4, 1.0)),
            new Named<>("(d{0,2,2,3})", Map.of(0, 0.25, 2, 0.5, 3, 0.25)));

    private static final List<Named<IntBinaryOperator>> OPERATORS = List.of(
            new Named<>("(%s)+(%s)", (a, b) -> a + b),
            new Named<>("(%s)-(%s)", (a, b) -> a - b),
            new Named<>("-(%s)*(%s)", (a, b) -> -a * b),
            new Named<>("(%s)/(2*(%s)+1)", (a, b) -> Math.floorDiv(a, 2 * b + 1)),
            new Named<>("ceil((%s)/(2*(%s)+1))", (a, b) -> (int) Math.ceil(a / (2.0 * b + 1))),
            new Named<>("round((%s)/2-(%s)/4)", (a, b) -> (int) Math.round(a / 2.0 - b / 4.0)),
            new Named<>("floor(max((%s)/4,-(%s)/8)*3)", (a, b) -> (int) Math.floor(Math.max(a / 4.0, -b / 8.0) * 3)),
            new Named<>("min(%s,%s)", Math::min),
            new Named<>("max(%s,%s)", Math::max),
            new Named<>("(%s)>=(%s)", (a, b) -> a >= b ? 1 : 0),
            new Named<>("(%s)<=(%s)", (a, b) -> a <= b ? 1 : 0),
            new Named<>("(%s)>(%s)", (a, b) -> a > b ? 1 : 0),
            new Named<>("(%s)<(%s)", (a, b) -> a < b ? 1 : 0),
            new Named<>("(%s)=(%s)", (a, b) -> a == b ? 1 : 0));

    @Property(tries = 600, seed = "1")
    void pools(@ForAll long seed) {
        Random random = new Random(seed);
        check(pool(random));
    }

    @Property(tries = 100, seed = "2")
    void groups(@ForAll long seed) {
        Random random = new Random(seed);
        List<Named<Map<Integer, Double>>> kinds = List.of(pool(random), pool(random), pool(random));
        List<String> texts = new ArrayList<>();
        Map<List<Integer>, Double> handfuls = Map.of(List.of(), 1.0);
        for (int left = 2 + random.nextInt(3); left > 0; left--) {
            Named<Map<Integer, Double>> member = pick(random, kinds);
            Assume.that(handfuls.size() * member.meaning().size() < 20_000);
            texts.add(member.text());
            Map<List<Integer>, Double> grown = new HashMap<>();
            handfuls.forEach((dice, chance) -> member.meaning()
                    .forEach((total, odds) -> grown.merge(TableTop.with(dice, total), chance * odds, Double::sum)));
            handfuls = grown;
        }
        Named<ToIntFunction<List<Integer>>> selection = selection(random, List.of(0, 1, 2, 4));
        check(new Named<>(
                "{" + String.join(",", texts) + "}" + selection.text(),
                TableTop.totals(handfuls, selection.meaning())));
    }

    @Property(tries = 150, seed = "4")
    void theDiceOfALoneSum(@ForAll long seed) {
        Random random = new Random(seed);
        Named<Map<List<Integer>, Double>> left = dice(random, pick(random, DICE));
        Named<Map<List<Integer>, Double>> right = dice(random, pick(random, DICE));
        Assume.that((long) left.meaning().size() * right.meaning().size() < 50_000);
        Map<List<Integer>, Double> handfuls = new HashMap<>();
        left.meaning()
                .forEach((some, chance) -> right.meaning()
                        .forEach((others, odds) -> handfuls.merge(
                                Stream.concat(some.stream(), others.stream())
                                        .sorted()
                                        .toList(),
                                chance * odds,
                                Double::sum)));
        Named<ToIntFunction<List<Integer>>> selection = selection(random, List.of(0, 1, 2, 4));
        // A count with no keep is refused.
        Assume.that(selection.text().matches("[kd][hl].*"));
        check(new Named<>(
                "{" + left.text() + "+" + right.text() + "}" + selection.text(),
                TableTop.totals(handfuls, selection.meaning())));
    }

    @Property(tries = 150, seed = "3")
    void calculations(@ForAll long seed) {
        Random random = new Random(seed);
        Named<Map<Integer, Double>> left = pool(random);
        Named<Map<Integer, Double>> right = pool(random);
        Named<IntBinaryOperator> operator = pick(random, OPERATORS);
        Map<Integer, Double> results = new HashMap<>();
        left.meaning()
                .forEach((a, chance) -> right.meaning()
                        .forEach((b, odds) ->
                                results.merge(operator.meaning().applyAsInt(a, b), chance * odds, Double::sum)));
        check(new Named<>(operator.text().formatted(left.text(), right.text()), results));
    }

    private static void check(Named<Map<Integer, Double>> roll) {
        Map<Integer, Double> oracle = roll.meaning();
        double abandoned = 1 - oracle.values().stream().mapToDouble(p -> p).sum();
        assertThat(abandoned).isLessThan(1e-6);
        Distribution odds = Roll.parse(roll.text()).distribution();
        double distance = IntStream.concat(
                        odds.outcomes(), oracle.keySet().stream().mapToInt(n -> n))
                .distinct()
                .mapToDouble(outcome -> Math.abs(odds.chance(outcome) - oracle.getOrDefault(outcome, 0.0)))
                .sum();
        assertThat(distance).as(roll.text()).isCloseTo(abandoned, within(1e-12));
    }

    private static Named<Map<Integer, Double>> pool(Random random) {
        Named<List<Integer>> die = pick(random, DICE);
        Named<Map<List<Integer>, Double>> dice = dice(random, die);
        Named<ToIntFunction<List<Integer>>> selection = selection(random, die.meaning());
        return new Named<>(dice.text() + selection.text(), TableTop.totals(dice.meaning(), selection.meaning()));
    }

    private static Named<Map<List<Integer>, Double>> dice(Random random, Named<List<Integer>> die) {
        List<Integer> faces = die.meaning();
        String how = pick(random, List.of("x", "xo", "!!x"));
        Named<IntPredicate> once = maybe(random, 0.3, "ro", faces);
        Named<IntPredicate> always = maybe(random, 0.3, "rr", faces);
        Named<IntPredicate> explodes = maybe(random, 0.8, how, faces);
        TableTop table = new TableTop(faces, once.meaning(), always.meaning(), explodes.meaning(), how);
        List<Integer> showable =
                faces.stream().filter(face -> !always.meaning().test(face)).toList();
        long exploding = showable.stream().filter(explodes.meaning()::test).count();
        // The oracle can follow only explosions that soon die out.
        double mostExploding = how.equals("xo") ? showable.size() - 1 : showable.size() / 3.0;
        if (showable.stream().allMatch(once.meaning()::test) || exploding > mostExploding) {
            return dice(random, die);
        }
        Named<Map<Integer, Double>> count = pick(random, COUNTS);
        Map<List<Integer>, Double> handfuls = new HashMap<>();
        count.meaning()
                .forEach((dice, chance) -> table.handfuls(dice)
                        .forEach((handful, odds) -> handfuls.merge(handful, chance * odds, Double::sum)));
        return new Named<>(count.text() + die.text() + once.text() + always.text() + explodes.text(), handfuls);
    }

    private static Named<ToIntFunction<List<Integer>>> selection(Random random, List<Integer> faces) {
        StringBuilder text = new StringBuilder();
        List<UnaryOperator<List<Integer>>> keeps = new ArrayList<>();
        for (int left = pick(random, List.of(0, 1, 1, 1, 2, 2, 3)); left > 0; left--) {
            String how = pick(random, List.of("kh", "kl", "dh", "dl"));
            int number = pick(random, how.startsWith("k") ? List.of(1, 2, 2, 3, 5) : List.of(0, 1, 1, 1, 2));
            text.append(how).append(number);
            keeps.add(TableTop.keep(how, number));
        }
        Named<IntPredicate> successes = maybe(random, 0.3, "cs", faces);
        Named<IntPredicate> failures = maybe(random, successes.text().isEmpty() ? 0 : 0.5, "df", faces);
        String counting = successes.text() + failures.text();
        return new Named<>(text + counting, handful -> {
            List<Integer> dice = handful;
            for (UnaryOperator<List<Integer>> keep : keeps) {
                dice = keep.apply(dice);
            }
            long count = dice.stream().filter(successes.meaning()::test).count()
                    - dice.stream().filter(failures.meaning()::test).count();
            return counting.isEmpty() ? dice.stream().mapToInt(face -> face).sum() : (int) count;
        });
    }

    private static Named<IntPredicate> maybe(Random random, double chance, String modifier, List<Integer> faces) {
        int named = pick(random, faces);
        List<Named<IntPredicate>> tests = List.of(
                new Named<>(modifier + "=" + named, face -> face == named),
                new Named<>(modifier + ">=" + named, face -> face >= named),
                new Named<>(modifier + "<=" + named, face -> face <= named),
                new Named<>(modifier + ">" + named, face -> face > named),
                new Named<>(modifier + "<" + named, face -> face < named));
        // Roll20 has ro and cs too, so with those a bare < or > can be refused.
        Named<IntPredicate> test = pick(random, modifier.matches("ro|cs") ? tests.subList(0, 3) : tests);
        return random.nextDouble() < chance && faces.stream().anyMatch(test.meaning()::test) ? test : NO_FACES;
    }

    private static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
