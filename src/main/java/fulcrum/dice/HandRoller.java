package fulcrum.dice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rolls die by die, as at the table, and writes down the faces. Programs roll only a total, so a story finds faces for
 * it by rolling until that total comes up, which gives each set of faces its true chance.
 */
final class HandRoller {
    /** A total too rare to come up within this many dice is told without faces. */
    private static final long MOST_DICE = 2_000_000;

    private static final int MOST_SHOWN = 200;

    /** One die, or one whole roll of a group. */
    private record Shown(int value, String text) {}

    private final Xoshiro luck;
    private long rolled;

    private HandRoller(Xoshiro luck) {
        this.luck = luck;
    }

    static Optional<String> faces(Term term, long total, Xoshiro luck) {
        HandRoller roller = new HandRoller(luck);
        while (roller.rolled++ < MOST_DICE) {
            List<String> faces = new ArrayList<>();
            if (roller.roll(term, faces).equals(Fraction.whole(total))) {
                return Optional.of(String.join("; ", faces)).filter(text -> !text.isEmpty());
            }
        }
        return Optional.empty();
    }

    private int whole(Term term, List<String> faces) {
        return (int) roll(term, faces).numerator();
    }

    private Fraction roll(Term term, List<String> faces) {
        if (term instanceof Term.Constant constant) {
            return Fraction.whole(constant.value());
        } else if (term instanceof Term.Negation negation) {
            return Fraction.whole(0).apply(Operator.MINUS, roll(negation.operand(), faces));
        } else if (term instanceof Rounding rounding) {
            return Fraction.whole(rounding.mode().apply(roll(rounding.operand(), faces)));
        } else if (term instanceof Calculation sum) {
            Fraction left = roll(sum.left(), faces);
            Fraction right = roll(sum.right(), faces);
            return sum.fractional()
                    ? left.apply(sum.operator(), right)
                    : Fraction.whole((long) sum.operator().apply(left.value(), right.value()));
        } else if (term instanceof Pool pool) {
            return Fraction.whole(score(dice(pool, faces), pool.selection(), faces));
        } else if (term instanceof Group group) {
            List<Shown> members = new ArrayList<>();
            for (Term member : group.rolls()) {
                List<String> own = new ArrayList<>();
                int total = whole(member, own);
                String text = String.join("; ", own);
                boolean plain = own.isEmpty() || text.matches("-?[\\d+]+");
                members.add(new Shown(
                        total, plain ? own.isEmpty() ? Integer.toString(total) : text : total + " [" + text + "]"));
            }
            return Fraction.whole(score(members, group.selection(), faces));
        }
        DiceSum sum = (DiceSum) term;
        List<Shown> all = new ArrayList<>();
        List<String> left = new ArrayList<>();
        for (Pool pool : sum.pools()) {
            List<Shown> dice = dice(pool, faces);
            Set<Integer> kept = kept(dice, pool.selection());
            for (int i = 0; i < dice.size(); i++) {
                if (kept.contains(i)) {
                    all.add(dice.get(i));
                } else {
                    left.add(dice.get(i).text() + " dropped");
                }
            }
        }
        long total = score(all, sum.selection(), faces) + sum.bonus();
        faces.addAll(left);
        return Fraction.whole(total);
    }

    private List<Shown> dice(Pool pool, List<String> faces) {
        List<Shown> dice = new ArrayList<>();
        Explosion explosion = pool.explosion();
        for (int left = whole(pool.count(), faces); left > 0; left--) {
            List<Shown> chain = new ArrayList<>(List.of(die(pool)));
            while (explosion.faces().test(chain.get(chain.size() - 1).value())
                    && !(explosion.once() && chain.size() > 1)) {
                chain.add(die(pool));
            }
            if (explosion.joins()) {
                dice.add(new Shown(
                        chain.stream().mapToInt(Shown::value).sum(),
                        chain.stream().map(Shown::text).collect(Collectors.joining("+"))));
            } else {
                dice.addAll(chain);
            }
        }
        return dice;
    }

    private Shown die(Pool pool) {
        StringBuilder text = new StringBuilder();
        boolean mayRerollOnce = true;
        while (true) {
            rolled++;
            int face = pool.die().faceOnSide().applyAsInt((int)
                    (luck.nextDouble() * pool.die().sides()));
            text.append(face);
            if (!pool.rerolls().always().test(face)) {
                if (!mayRerollOnce || !pool.rerolls().once().test(face)) {
                    return new Shown(face, text.toString());
                }
                mayRerollOnce = false;
            }
            text.append(" rerolled to ");
        }
    }

    private static long score(List<Shown> dice, Selection selection, List<String> faces) {
        Set<Integer> kept = kept(dice, selection);
        if (!dice.isEmpty()) {
            faces.add(IntStream.range(0, Math.min(dice.size(), MOST_SHOWN))
                    .mapToObj(i -> dice.get(i).text() + (kept.contains(i) ? "" : " dropped"))
                    .collect(Collectors.joining(", ", "", dice.size() > MOST_SHOWN ? ", and more" : "")));
        }
        return kept.stream()
                .mapToLong(i -> selection.score(dice.get(i).value()))
                .sum();
    }

    /** Their positions. */
    private static Set<Integer> kept(List<Shown> dice, Selection selection) {
        Selection.Window window = selection.window(dice.size());
        return IntStream.range(0, dice.size())
                .boxed()
                .sorted(Comparator.comparingInt(i -> dice.get(i).value()))
                .skip(window.below())
                .limit(window.kept())
                .collect(Collectors.toSet());
    }
}
