package fulcrum.game.balanceofpower;

import fulcrum.dice.Distribution;
import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Section;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What dice score at each step of the ladder, under a scenario's rules. */
final class Ladder {
    /** An exploding die's tail is cut where it no longer changes a double. */
    private static final double UNSEEN = 0x1p-56;

    private final List<Die> dice;
    private final List<Distribution> scores;
    private final List<String> names;
    private final List<Value> faceCounts;
    private final int best;
    private final int worst;
    private final Map<Long, Distribution> pools = new ConcurrentHashMap<>();

    Ladder(Section rules) {
        dice = rules.get(Settings.LADDER);
        scores = dice.stream().map(die -> score(die, rules)).toList();
        names = dice.stream().map(Die::name).toList();
        faceCounts = dice.stream().map(die -> Value.of(die.faces().size())).toList();
        best = scores.stream().mapToInt(Distribution::max).reduce(0, Math::max);
        worst = scores.stream().mapToInt(Distribution::min).reduce(0, Math::min);
    }

    int top() {
        return dice.size() - 1;
    }

    List<String> names() {
        return names;
    }

    /** The most that one die can score. */
    int best() {
        return best;
    }

    Value faces(Rules rules, Amount step) {
        return rules.pick(step, faceCounts);
    }

    /** Rolls a pool, die by die. Ones can cancel its successes, but cannot take it below 0. */
    Value roll(Rules rules, Amount count, Amount step) {
        long most = count.range().max();
        Variable successes = rules.variable("successes", 0, most * worst, most * best);
        for (int rolled = 0; rolled < most; rolled++) {
            rules.when(count.above(rolled), () -> successes.add(rules.roll(step, scores)));
        }
        return successes.max(0);
    }

    /** Whether a pool can score more than one thing. */
    Flag varies(Rules rules, Amount count, Amount step) {
        List<Value> varies = scores.stream()
                .map(score -> Flag.of(score.max() > Math.max(0, score.min())).count())
                .toList();
        return count.above(0).and(rules.pick(step, varies).is(1));
    }

    /** The chances of what a pool's dice add up to, before that is raised to 0. */
    Distribution pool(long count, long step) {
        long key = count * dice.size() + step;
        Distribution sum = pools.get(key);
        if (sum == null) {
            sum = count == 0
                    ? Distribution.of(0, 1)
                    : add(pool(count / 2, step), count == 1 ? scores.get((int) step) : pool(count - count / 2, step));
            pools.put(key, sum);
        }
        return sum;
    }

    /** The chance that one pool, with this many successes to start with, scores more than the other. */
    static double odds(Distribution own, Distribution other, long lead) {
        double odds = 0;
        double beaten = 0;
        int theirs = other.min();
        for (int ours = own.min(); ours <= own.max(); ours++) {
            while (theirs <= other.max() && Math.max(0, theirs) < Math.max(0, ours) + lead) {
                beaten += other.chance(theirs++);
            }
            odds += own.chance(ours) * beaten;
        }
        return odds;
    }

    /** Ladders whose dice score alike give the same odds, so one table of them serves many scenarios. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ladder that && scores.equals(that.scores);
    }

    @Override
    public int hashCode() {
        return scores.hashCode();
    }

    private static Distribution score(Die die, Section rules) {
        int success = rules.get(Settings.SUCCESS);
        boolean explodes = rules.get(Settings.EXPLODE);
        boolean onesCancel = rules.get(Settings.ONES_CANCEL);
        // How many faces end the die's turn with -1, 0 and 1.
        double[] ending = new double[3];
        double again = 0;
        for (int face : die.faces()) {
            if (explodes && face == die.top()) {
                again++;
            } else {
                ending[face >= success ? 2 : face == 1 && onesCancel ? 0 : 1]++;
            }
        }
        int sides = die.faces().size();
        int explosions = again == 0 ? 0 : (int) Math.ceil(Math.log(UNSEEN) / Math.log(again / sides));
        double[] chances = new double[ending.length + explosions];
        for (int times = 0; times <= explosions; times++) {
            for (int last = 0; last < ending.length; last++) {
                chances[last + (die.top() >= success ? times : 0)] +=
                        Math.pow(again / sides, times) * ending[last] / sides;
            }
        }
        return Distribution.of(-1, chances);
    }

    private static Distribution add(Distribution one, Distribution other) {
        int min = one.min() + other.min();
        double[] chances = new double[one.max() + other.max() - min + 1];
        one.outcomes()
                .forEach(a -> other.outcomes().forEach(b -> chances[a + b - min] += one.chance(a) * other.chance(b)));
        return Distribution.of(min, chances);
    }
}
