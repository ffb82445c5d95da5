package fulcrum.result;

import java.util.Optional;

/** One entry of a table. A number keeps its full precision; each renderer decides how to write it. */
public sealed interface Cell {
    Cell BLANK = text("");

    record Text(String text) implements Cell {}

    record Count(long count) implements Cell {}

    /** A number with no interval. */
    record Plain(double value, Unit unit) implements Cell {}

    /** A number with its interval. In CSV it fills three columns: its own, then the low and the high bound. */
    sealed interface Estimated extends Cell {
        Estimate estimate();

        Unit unit();
    }

    record Measured(Estimate estimate, Unit unit) implements Estimated {}

    /** A measured change, read with its sign, and in points if it is between rates. */
    record Difference(Estimate estimate, Unit unit) implements Estimated {}

    /** A bar beside the numbers of its row, filling this share of its column. It has no column in CSV. */
    record Bar(double share) implements Cell {}

    static Cell text(String text) {
        return new Text(text);
    }

    static Cell count(long count) {
        return new Count(count);
    }

    static Cell rate(double value) {
        return new Plain(value, Unit.RATE);
    }

    static Cell amount(double value) {
        return new Plain(value, Unit.AMOUNT);
    }

    static Cell of(Estimate estimate, Unit unit) {
        return new Measured(estimate, unit);
    }

    /** Blank if there is no estimate. */
    static Cell of(Optional<Estimate> estimate, Unit unit) {
        return estimate.map(found -> of(found, unit)).orElse(BLANK);
    }

    static Cell difference(Estimate estimate, Unit unit) {
        return new Difference(estimate, unit);
    }

    static Cell bar(double share) {
        return new Bar(share);
    }
}
