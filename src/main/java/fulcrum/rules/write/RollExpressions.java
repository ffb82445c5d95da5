package fulcrum.rules.write;

import fulcrum.dice.Distribution;
import fulcrum.language.Expr;
import fulcrum.program.Value;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Luck;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Writes {@code roll}. Dice that are only counted or added up are one roll, from the exact odds of that total. */
record RollExpressions(Writer writer, Scope<Local> scope) {
    static final String EXPLODING_ONLY =
            "exploding dice can only be counted or added up as they are rolled, as in `count(d in roll n of exploding(d6) where d >= 4)`, by a test that play does not change.";

    private static final int WIDEST_WEIGHTS = 1_000;

    /** An exploding die's tail is cut where it no longer changes a double. */
    private static final double UNSEEN = 0x1p-56;

    private static final double MOST_EXPLODING = 0.995;

    Symbolic roll(Expr.Rolled rolled) {
        OneOf dice = dice(rolled.dice());
        Num result = Num.of(Luck.roll(writer.out.at(rolled.at()), dice));
        writer.show(
                rolled.at(),
                "{} shows {}",
                dice,
                Spelling.rolled(dice, result.whole().orElseThrow()));
        return result;
    }

    Items pool(Expr.RolledPool rolled) {
        return pool(rolled, count(rolled), dice(rolled.dice()));
    }

    /**
     * The count or the sum of a pool as it is rolled, or of a selection from one.
     *
     * @param total works that out from the items, where it cannot be had more directly
     */
    Optional<Symbolic> totalOf(Expr argument, boolean counts, Function<Items, Symbolic> total) {
        Optional<Expr.Selection> selection =
                Optional.ofNullable(argument instanceof Expr.Selection chosen ? chosen : null);
        if (!(selection.map(Expr.Selection::source).orElse(argument) instanceof Expr.RolledPool rolled)
                || (writer.shows(rolled.at()) && exploding(rolled).isEmpty())
                || !selection.stream()
                        .flatMap(chosen -> chosen.perItem().stream())
                        .allMatch(part -> writer.isPlain(part, scope))) {
            return Optional.empty();
        }
        Emitter out = writer.out;
        Value count = count(rolled);
        Optional<Expr> exploding = exploding(rolled);
        OneOf dice = dice(exploding.orElse(rolled.dice()));
        List<Distribution> all = Luck.distributions(dice);
        List<Distribution> weighted = all.stream()
                .flatMap(die -> (exploding.isEmpty()
                                ? weighted(die, selection, counts)
                                : exploded(die, selection, counts))
                        .stream())
                .toList();
        if (weighted.size() == all.size()) {
            return Optional.of(Num.of(Luck.total(out.at(rolled.at()), count, Luck.position(out, dice), weighted)));
        }
        if (exploding.isPresent()) {
            throw out.at(rolled.at()).error(EXPLODING_ONLY);
        }
        Distribution die = all.get(0);
        int faces = (int) die.outcomes().count();
        if (counts
                && all.size() == 1
                && faces <= WIDEST_WEIGHTS
                && die.outcomes().allMatch(face -> Math.abs(die.chance(face) * faces - 1) < 1e-12)) {
            // Play decides which faces count, but with fair dice only how many of them matters.
            Value good = Value.sum(
                    die.outcomes().boxed().toList(),
                    face -> weight(face, selection, true).orElseThrow());
            List<Distribution> odds = IntStream.rangeClosed(0, faces)
                    .mapToObj(some -> Distribution.of(0, (double) (faces - some) / faces, (double) some / faces))
                    .toList();
            return Optional.of(Num.of(Luck.total(out.at(rolled.at()), count, good, odds)));
        }
        Items pool = pool(rolled, count, dice);
        return Optional.of(total.apply(selection
                .map(chosen -> writer.selections.select(chosen, pool, scope))
                .orElse(pool)));
    }

    private Items pool(Expr.RolledPool rolled, Value count, OneOf dice) {
        Items pool = Luck.pool(writer.out.at(rolled.at()), count, dice);
        writer.show(rolled.at(), "{} of {} show {}", Num.of(count.max(0)), dice, Spelling.rolled(dice, pool));
        return pool;
    }

    private Value count(Expr.RolledPool rolled) {
        return writer.expressions.whole(rolled.count(), "a number of dice", scope);
    }

    private OneOf dice(Expr dice) {
        Symbolic value = writer.evaluate(dice, scope);
        return Luck.dice(writer.out.at(dice.at()), value);
    }

    /** The die of {@code roll n of exploding(die)}. */
    private Optional<Expr> exploding(Expr.RolledPool rolled) {
        return rolled.dice() instanceof Expr.Call call
                        && call.name().key().equals(Builtins.EXPLODING)
                        && writer.book
                                .callee(Builtins.EXPLODING, scope.within())
                                .isEmpty()
                ? Optional.of(call.arguments().get(0))
                : Optional.empty();
    }

    /** The odds of what one die adds, together with all those that its top face brings. */
    private Optional<Distribution> exploded(Distribution die, Optional<Expr.Selection> selection, boolean counts) {
        double again = die.chance(die.max());
        if (again > MOST_EXPLODING) {
            throw writer.out.error("this die shows its top face too often to explode: it might never stop.");
        }
        double[] lower = IntStream.range(die.min(), die.max())
                .mapToDouble(face -> die.chance(face) / (1 - again))
                .toArray();
        return weighted(Distribution.of(die.max(), 1), selection, counts)
                .flatMap(top -> weighted(Distribution.of(die.min(), lower), selection, counts)
                        .map(last -> {
                            int most = (int) Math.ceil(Math.log(UNSEEN) / Math.log(again));
                            int least = last.min() + Math.min(0, most * top.min());
                            double[] chances = new double[last.max() - last.min() + most * Math.abs(top.min()) + 1];
                            for (int times = 0; times <= most; times++) {
                                for (int value = last.min(); value <= last.max(); value++) {
                                    chances[value + times * top.min() - least] +=
                                            Math.pow(again, times) * (1 - again) * last.chance(value);
                                }
                            }
                            return Distribution.of(least, chances);
                        }));
    }

    /** The odds of what one die adds, if the scenario fixes that for each face. */
    private Optional<Distribution> weighted(Distribution die, Optional<Expr.Selection> selection, boolean counts) {
        if (selection.isEmpty() && !counts) {
            return Optional.of(die);
        }
        SortedMap<Long, Double> chances = new TreeMap<>();
        for (int face : die.outcomes().toArray()) {
            Optional<Value> weight = writer.out
                    .script()
                    .aside(() -> writer.out.afresh(() -> weight(face, selection, counts)))
                    .flatMap(found -> found)
                    .filter(found -> found.isConstant() && found.range().magnitude() <= WIDEST_WEIGHTS);
            if (weight.isEmpty()) {
                return Optional.empty();
            }
            chances.merge(weight.get().range().min(), die.chance(face), Double::sum);
        }
        double[] spread = LongStream.rangeClosed(chances.firstKey(), chances.lastKey())
                .mapToDouble(weight -> chances.getOrDefault(weight, 0.0))
                .toArray();
        return Optional.of(Distribution.of(chances.firstKey().intValue(), spread));
    }

    private Optional<Value> weight(int face, Optional<Expr.Selection> selection, boolean counts) {
        Items alone = Items.listOf(List.of(Num.of(face)));
        Items kept = selection
                .map(chosen -> writer.selections.select(chosen, alone, scope))
                .orElse(alone);
        return counts
                ? Optional.of(kept.count())
                : Functions.sum(writer.out, kept).whole();
    }
}
