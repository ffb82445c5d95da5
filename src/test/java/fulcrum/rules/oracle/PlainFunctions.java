package fulcrum.rules.oracle;

import fulcrum.language.Expr;
import fulcrum.rules.oracle.Plain.Exact;
import fulcrum.rules.oracle.Plain.Sequence;
import fulcrum.rules.oracle.Plain.Stopped;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.commons.math3.fraction.BigFraction;

/** The functions that every game has, for the plain interpreter. */
record PlainFunctions(PlainTrial trial, Names names) {
    private static final int MOST_WAYS = 40;

    static Plain first(List<Plain> items) {
        return items.isEmpty() ? Plain.NONE : items.get(0);
    }

    Plain call(Expr.Call call) {
        Expr first = call.arguments().get(0);
        PlainExpressions expressions = trial.expressions;
        return switch (call.name().key()) {
            case "odds" -> mean(() -> Plain.of(expressions.value(first, names).holds()));
            case "average" -> mean(() -> expressions.value(first, names));
            case "draw" -> draw(trial.statements.slot(first, names));
            case "starting" ->
                expressions
                        .value(((Expr.Member) first).owner(), names)
                        .as(Plain.Holder.class)
                        .starting
                        .get(((Expr.Member) first).name().key());
            default -> {
                boolean onlyFiltered = first instanceof Expr.Selection selection
                        && selection.lead().isEmpty()
                        && selection.where().isPresent();
                yield call(call.name().key(), expressions.values(call.arguments(), names), onlyFiltered);
            }
        };
    }

    private Plain call(String function, List<Plain> arguments, boolean onlyFiltered) {
        Plain first = arguments.get(0);
        return switch (function) {
            case "count" -> Plain.of(first.items().size());
            case "sum" ->
                new Exact(first.items().stream().map(Plain::number).reduce(BigFraction.ZERO, BigFraction::add));
            case "min", "max" -> extreme(arguments, function.equals("max"));
            case "any" -> Plain.of(first.items().stream().anyMatch(item -> onlyFiltered || item.holds()));
            case "all" -> Plain.of(first.items().stream().allMatch(Plain::holds));
            case "first" -> first(first.items());
            case "last" -> first.items().stream().reduce(Plain.NONE, (before, item) -> item);
            case "floor" -> new Exact(PlainExpressions.floor(first.number()));
            case "ceil" ->
                new Exact(PlainExpressions.floor(first.number().negate()).negate());
            case "round" -> new Exact(PlainExpressions.floor(first.number().add(BigFraction.ONE_HALF)));
            case "abs" -> new Exact(first.number().abs());
            case "faces" -> Plain.list(faces(first));
            case "pool" -> Plain.pool(first.items());
            case "highest", "lowest" -> {
                List<Plain> items = Plain.pool(first.items()).items();
                int kept = Math.max(0, Math.min(items.size(), arguments.get(1).whole()));
                int from = function.equals("highest") ? 0 : items.size() - kept;
                yield Plain.pool(items.subList(from, from + kept));
            }
            case "subsets" -> subsets(first.items());
            case "chance" -> chance(first.number());
            case "random" ->
                first.holds()
                        ? first.items().get(trial.luck.evenly(first.items().size()))
                        : Plain.NONE;
            case "shuffled" -> {
                List<Plain> left = new ArrayList<>(first.items());
                yield Plain.list(first.items().stream()
                        .map(unused -> left.remove(trial.luck.evenly(left.size())))
                        .toList());
            }
            default -> throw new IllegalArgumentException(function);
        };
    }

    private static List<Plain> faces(Plain dice) {
        return dice.as(Plain.Rollable.class).roll().faces().orElseThrow().stream()
                .map(Plain::of)
                .toList();
    }

    private static Plain extreme(List<Plain> arguments, boolean largest) {
        Plain first = arguments.get(0);
        List<Plain> among =
                arguments.size() > 1 ? arguments : first instanceof Plain.Rollable ? faces(first) : first.items();
        return new Exact(among.stream()
                .map(Plain::number)
                .max(largest ? Comparator.<BigFraction>naturalOrder() : Comparator.<BigFraction>reverseOrder())
                .orElseThrow(() -> new Stopped("the extreme of nothing")));
    }

    private static Plain subsets(List<Plain> items) {
        Set<Sequence> subsets = new LinkedHashSet<>(List.of(Plain.pool(List.of())));
        for (Plain item : items) {
            List.copyOf(subsets).forEach(subset -> subsets.add((Sequence) PlainExpressions.add(subset, true, item)));
        }
        return Plain.list(subsets.stream()
                .sorted(Comparator.<Sequence>comparingInt(
                                subset -> subset.items().size())
                        .thenComparing(
                                subset -> subset.items().stream()
                                        .map(Plain::placeInPool)
                                        .toArray(BigFraction[]::new),
                                Arrays::compare))
                .toList());
    }

    private Plain chance(BigFraction odds) {
        BigFraction against = BigFraction.ONE.subtract(odds);
        int sign = odds.multiply(against).getNumerator().signum();
        if (sign < 0) {
            throw new Stopped("no chance");
        }
        return Plain.of(sign == 0 ? odds.intValue() : trial.luck.byChance(List.of(against, odds)));
    }

    private Plain draw(PlainStatements.Slot deck) {
        Plain before = deck.get().get();
        List<Plain> items = new ArrayList<>(before.items());
        Plain drawn = items.isEmpty() ? Plain.NONE : items.remove(trial.luck.evenly(items.size()));
        deck.set().accept(new Sequence(items, before.isPool()));
        return drawn;
    }

    private Plain mean(Supplier<Plain> inside) {
        Branching outer = trial.luck;
        try {
            return new Exact(Branching.ways(MOST_WAYS, luck -> {
                        trial.luck = luck;
                        return inside.get().number();
                    })
                    .stream()
                    .map(way -> way.chance().multiply(way.result()))
                    .reduce(BigFraction.ZERO, BigFraction::add));
        } finally {
            trial.luck = outer;
        }
    }
}
