package fulcrum.rules.write;

import fulcrum.dice.Distribution;
import fulcrum.game.Play;
import fulcrum.language.Expr;
import fulcrum.program.Value;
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
record Rolls(Writer writer, Scope<Local> scope) {
    private static final int WIDEST_WEIGHTS = 1_000;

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
                || writer.watches(Play.Watch.STORY)
                || !selection.stream()
                        .flatMap(chosen -> chosen.perItem().stream())
                        .allMatch(part -> writer.isPlain(part, scope))) {
            return Optional.empty();
        }
        Emitter out = writer.out;
        Value count = count(rolled);
        OneOf dice = dice(rolled.dice());
        List<Distribution> all = Luck.distributions(dice);
        List<Distribution> weighted = all.stream()
                .flatMap(die -> weighted(die, selection, counts).stream())
                .toList();
        if (weighted.size() == all.size()) {
            return Optional.of(Num.of(Luck.total(out.at(rolled.at()), count, Luck.position(out, dice), weighted)));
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
