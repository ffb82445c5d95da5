package fulcrum.analysis.search;

import fulcrum.analysis.search.FeatureReader.Seen;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.StrategyLine;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Makes up conditions and picks for one decision, from the values that its features were seen to take. */
record Clauses(FeatureReader reader, Decision decision, RandomGenerator random) {
    /** A condition on a feature, or on the sum or difference of two, that just holds or just fails in this situation. */
    List<Expr> about(long[] features, boolean holding) {
        List<Integer> known = reader.varying(decision, Optional.empty()).stream()
                .filter(feature -> features[feature] != FeatureReader.MISSING)
                .toList();
        if (known.isEmpty()) {
            return List.of();
        }
        int first = any(known);
        int second = any(known);
        Seen one = seen(first);
        Seen other = seen(second);
        boolean upwards = random.nextBoolean();
        // A bound that leaves nothing out says nothing.
        if (features[first] <= one.values.first() || features[first] >= one.values.last()) {
            upwards = (features[first] > one.values.first()) == holding;
        }
        Operator operator = upwards ? Operator.AT_LEAST : Operator.AT_MOST;
        int past = holding ? 0 : upwards ? 1 : -1;
        if (first == second || one.feature.fractional() || other.feature.fractional() || random.nextInt(4) > 0) {
            return guarded(one.bound(operator, features[first] + past), one);
        }
        return guarded(
                random.nextBoolean()
                        ? sum(one, other, operator, features[first] + features[second] + past)
                        : difference(one, other, operator, features[first] - features[second] + past),
                one,
                other);
    }

    static Expr sum(Seen one, Seen other, Operator operator, long bound) {
        return Terms.binary(
                Terms.binary(one.feature.value(), Operator.PLUS, other.feature.value()), operator, Terms.number(bound));
    }

    static Expr difference(Seen one, Seen other, Operator operator, long bound) {
        return Terms.binary(one.feature.value(), operator, Terms.plus(other.feature.value(), bound));
    }

    static List<Expr> guarded(Expr clause, Seen... read) {
        return Stream.concat(Stream.of(read).flatMap(seen -> seen.guard().stream()), Stream.of(clause))
                .toList();
    }

    /** A condition on the action's item, if it has features. */
    List<Expr> aboutItem(Action action) {
        List<Seen> features = ofItem(action);
        if (features.isEmpty()) {
            return List.of();
        }
        Seen seen = any(features);
        Operator operator = random.nextBoolean() ? Operator.AT_LEAST : Operator.AT_MOST;
        return guarded(seen.bound(operator, any(List.copyOf(seen.values))), seen);
    }

    /** The action with every plain way to pick its item: the ends of a range, or the best by one key. */
    List<PlanLine> plainLines(Action action) {
        PlanLine bare = new PlanLine(action.name(), new StrategyLine.First(), List.of());
        return switch (action.takes()) {
            case NOTHING -> List.of(bare);
            case NAME -> List.of();
            case COUNT ->
                List.of(
                        bare.picking(new StrategyLine.Extreme(Terms.NOWHERE, true)),
                        bare.picking(new StrategyLine.Wanted(Terms.number(1))));
            case PICK ->
                Stream.concat(
                                Stream.of(bare),
                                ofItem(action).stream()
                                        .flatMap(key ->
                                                Stream.of(true, false).map(highest -> thenBy(bare, key, highest))))
                        .toList();
        };
    }

    /** Those lines, each kept to the items at one end of a feature's values. */
    List<PlanLine> narrowedLines(Action action) {
        List<PlanLine> lines = new ArrayList<>();
        for (Seen seen : action.takes() == Action.Takes.PICK ? ofItem(action) : List.<Seen>of()) {
            for (Expr end : List.of(
                    seen.bound(Operator.AT_MOST, seen.values.first()),
                    seen.bound(Operator.AT_LEAST, seen.values.last()))) {
                plainLines(action).forEach(line -> lines.add(line.and(guarded(end, seen))));
            }
        }
        return lines;
    }

    /** A line with no condition that takes this move, or one like it. */
    PlanLine lineFor(OfferedAction move, long[] features) {
        Action action = move.action();
        List<PlanLine> plain = plainLines(action);
        PlanLine bare = new PlanLine(action.name(), new StrategyLine.First(), List.of());
        // Only a game that logs its items reads a whole expression as a count.
        if (move.count().isPresent() && !ofItem(action).isEmpty() && random.nextInt(3) == 0) {
            return bare.picking(new StrategyLine.Wanted(amount(move.count().orElseThrow(), features)));
        }
        boolean named = plain.isEmpty() || random.nextInt(3) < (action.takes() == Action.Takes.COUNT ? 2 : 1);
        return move.pick()
                .filter(unused -> named)
                .map(bare::picking)
                .orElseGet(() -> plain.isEmpty() ? bare : any(plain));
    }

    /** With one more key, for the items that tie. */
    PlanLine withAnotherKey(PlanLine line, Action action) {
        return ofItem(action).isEmpty() ? line : thenBy(line, any(ofItem(action)), random.nextBoolean());
    }

    /** Something that comes to about this count in this situation: a feature and a bit, or a share of one. */
    private Expr amount(long count, long[] features) {
        List<Integer> known = reader.varying(decision, Optional.empty()).stream()
                .filter(feature -> seen(feature).guard().isEmpty()
                        && !seen(feature).feature.fractional())
                .toList();
        if (known.isEmpty()) {
            return Terms.number(count);
        }
        int feature = any(known);
        Expr value = seen(feature).feature.value();
        long parts = count > 0 ? features[feature] / count : 0;
        return parts > 1 && random.nextBoolean()
                ? Terms.binary(value, Operator.OVER, Terms.number(parts))
                : Terms.plus(value, count - features[feature]);
    }

    private static PlanLine thenBy(PlanLine line, Seen key, boolean highest) {
        List<Expr.SortKey> keys =
                new ArrayList<>(line.pick() instanceof StrategyLine.Ordered ordered ? ordered.keys() : List.of());
        keys.add(new Expr.SortKey(key.feature.value(), highest));
        return line.picking(new StrategyLine.Ordered(keys)).and(key.guard());
    }

    private List<Seen> ofItem(Action action) {
        return reader.varying(decision, Optional.of(action)).stream()
                .map(this::seen)
                .toList();
    }

    private Seen seen(int feature) {
        return reader.features(decision).get(feature);
    }

    private <T> T any(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
