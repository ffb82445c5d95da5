package fulcrum.analysis.price;

import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.Outcome;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;

/**
 * Finds where a currency puts a metric back at its target: by doubling steps until the target is passed, then by
 * halves, and then in a straight line between two neighbours. The interval runs between the places where the bounds of
 * the gap cross zero.
 */
final class PriceSearch {
    private final Currency currency;
    private final IntFunction<Estimate> gapAt;

    /** The metric less its target, by steps of the currency. */
    private final NavigableMap<Integer, Estimate> gaps = new TreeMap<>();

    /** A search looks at a dozen points or so, and a turn among them must be clear of luck. */
    private final Noise noise = Noise.among(100);

    private int least;
    private int most;

    /** @param gapAt throws a {@link Refusal} for a step at which the scenario is not valid */
    PriceSearch(Currency currency, IntFunction<Estimate> gapAt) {
        this.currency = currency;
        this.gapAt = gapAt;
        least = currency.furthest(-1);
        most = currency.furthest(1);
    }

    Price find() {
        Estimate start = gapAt.apply(0);
        gaps.put(0, start);
        if (start.margin() == 0 && sign(start) == 0) {
            return new Price.Found(Estimate.exactly(0), currency.start());
        }
        // Both ways at first, since it is not known which helps.
        for (int reach = 1; crossing().isEmpty() && !(moves(1) && moves(-1)); reach *= 2) {
            int toward = -trend() * sign(start);
            boolean below = toward <= 0 && measureToward(-reach);
            boolean above = toward >= 0 && measureToward(reach);
            if (!below && !above) {
                break;
            }
        }
        Optional<Integer> from = crossing();
        while (from.isPresent() && next(from.get()) > from.get() + 1 && measure((from.get() + next(from.get())) >> 1)) {
            from = crossing();
        }
        if (moves(1) && moves(-1)) {
            return new Price.None(currency.path() + " works both ways, between " + searched());
        }
        return from.map(this::between).orElseGet(this::withoutCrossing);
    }

    /** A price at the very end of the currency's range, such as nothing, has no crossing. */
    private Price withoutCrossing() {
        if (trend() == 0) {
            return new Price.None(currency.path() + " makes no measurable difference between " + searched());
        }
        int end = trend() * sign(gap(0)) > 0 ? gaps.firstKey() : gaps.lastKey();
        return end == 0 && gap(0).contains(0)
                ? withInterval(0, 0, 0)
                : new Price.None(currency.path() + " cannot make up for it, even at " + currency.at(end));
    }

    private Price between(int from) {
        return withInterval(zero(from, next(from), Estimate::value), from, next(from));
    }

    private Price withInterval(double steps, int from, int to) {
        Estimate move = Estimate.exactly(steps);
        if (gap(from).margin() > 0 || gap(to).margin() > 0) {
            OptionalDouble low = bound(from, -1);
            OptionalDouble high = bound(to, 1);
            if (low.isEmpty() || high.isEmpty()) {
                return new Price.None(currency.path() + " makes too little difference there to give a figure");
            }
            move = new Estimate(steps, Math.min(steps, low.getAsDouble()), Math.max(steps, high.getAsDouble()));
        }
        return new Price.Found(move.times(currency.step().doubleValue()), currency.start());
    }

    /** Goes outward to a step at which the gap is clear of zero, and back to where it stops being so. */
    private OptionalDouble bound(int from, int direction) {
        int outer = from;
        for (int stride = 1; gap(outer).contains(0); stride *= 2) {
            int further = clamp(from + direction * stride);
            if (further == outer) {
                // The currency's own bound ends the interval, unless the metric has levelled off before it.
                return Math.abs(outer - from) <= 1 && trend() != 0 ? OptionalDouble.of(outer) : OptionalDouble.empty();
            }
            if (!measure(further)) {
                return OptionalDouble.empty();
            }
            outer = further;
        }
        ToDoubleFunction<Estimate> edge = gap(outer).value() > 0 ? Estimate::low : Estimate::high;
        double side = Math.signum(gap(outer).value());
        NavigableMap<Integer, Estimate> inward =
                direction > 0 ? gaps.headMap(outer, false).descendingMap() : gaps.tailMap(outer, false);
        for (int inner : inward.keySet()) {
            if (side * edge.applyAsDouble(gap(inner)) <= 0) {
                return OptionalDouble.of(zero(inner, outer, edge));
            }
            outer = inner;
        }
        return OptionalDouble.of(outer);
    }

    private double zero(int one, int other, ToDoubleFunction<Estimate> part) {
        double first = part.applyAsDouble(gap(one));
        double second = part.applyAsDouble(gap(other));
        return first == second ? one : one + (other - one) * first / (first - second);
    }

    /** The lower end of the nearest two measured neighbours that lie on either side of the target. */
    private Optional<Integer> crossing() {
        return gaps.headMap(gaps.lastKey()).keySet().stream()
                .filter(step -> sign(gap(step)) != sign(gap(next(step))))
                .min(Comparator.comparingInt(step -> Math.abs(step + next(step))));
    }

    /** 1 if more of the currency surely raises the metric, -1 if it lowers it, and 0 if neither or both. */
    private int trend() {
        return Boolean.compare(moves(1), moves(-1));
    }

    private boolean moves(int direction) {
        return gaps.entrySet().stream()
                .anyMatch(lower -> gaps.tailMap(lower.getKey(), false).values().stream()
                        .anyMatch(higher -> noise.sign(higher.minus(lower.getValue())) == direction));
    }

    /** Whether there was anything new to try that way. */
    private boolean measureToward(int step) {
        int wanted = clamp(step);
        if (gaps.containsKey(wanted)) {
            return false;
        }
        // The game's own rules may end the range sooner than the number's bounds do.
        while (!measure(wanted)) {
            int known = wanted > 0 ? gaps.lastKey() : gaps.firstKey();
            wanted = known + (wanted - known) / 2;
        }
        return true;
    }

    private boolean measure(int step) {
        if (gaps.containsKey(step)) {
            return true;
        }
        Outcome<Estimate> outcome = Outcome.of(() -> gapAt.apply(step));
        if (outcome.fault().isPresent()) {
            most = step > 0 ? Math.min(most, step - 1) : most;
            least = step < 0 ? Math.max(least, step + 1) : least;
            return false;
        }
        gaps.put(step, outcome.orElseThrow());
        return true;
    }

    private int clamp(int step) {
        return Math.max(least, Math.min(most, step));
    }

    private int next(int step) {
        return Objects.requireNonNull(gaps.higherKey(step));
    }

    private Estimate gap(int step) {
        return Objects.requireNonNull(gaps.get(step));
    }

    private String searched() {
        return currency.at(gaps.firstKey()) + " and " + currency.at(gaps.lastKey());
    }

    private static int sign(Estimate gap) {
        return Math.abs(gap.value()) < Noise.ROUNDING ? 0 : (int) Math.signum(gap.value());
    }
}
