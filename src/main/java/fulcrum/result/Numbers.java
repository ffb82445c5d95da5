package fulcrum.result;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Numbers as a designer would say them, in sentences and tables alike. No locale changes them. */
public final class Numbers {
    private static final int MOST_DECIMALS = 6;

    /** Enough to keep any result, and few enough that JDKs and orders of summing agree on every digit. */
    private static final MathContext FULL = new MathContext(15);

    private Numbers() {}

    /** {@code 1,000,000} */
    public static String count(long count) {
        return grouped(BigDecimal.valueOf(count));
    }

    public static String count(BigInteger count) {
        return grouped(new BigDecimal(count));
    }

    /** {@code 1 trial}, {@code 2,000 trials} */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** {@code 55.2%} or {@code 3.14} */
    public static String plain(double value, Unit unit) {
        return plain(value, unit, decimals(Estimate.exactly(value), unit));
    }

    /** A rate that is neither impossible nor certain is never rounded to look it. */
    public static String plain(double value, Unit unit, int decimals) {
        BigDecimal rounded = rounded(value, unit, decimals);
        if (unit == Unit.AMOUNT) {
            return grouped(rounded);
        }
        BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
        BigDecimal all = BigDecimal.valueOf(100);
        if (rounded.signum() == 0 && value > 0) {
            return "<" + grouped(step) + "%";
        }
        if (rounded.compareTo(all) == 0 && value < 1 - 1e-12) {
            return ">" + grouped(all.subtract(step)) + "%";
        }
        return grouped(rounded) + "%";
    }

    /** {@code 55.2% ± 0.1}, or just the value if it is exact. */
    public static String estimate(Estimate estimate, Unit unit) {
        int decimals = decimals(estimate, unit);
        return plain(estimate.value(), unit, decimals) + spaced(margin(estimate, unit, decimals));
    }

    /** {@code 55.2% ± 0.1} */
    public static String rate(Estimate share) {
        return estimate(share, Unit.RATE);
    }

    /** Shares of one whole, each rounded up or down so that they add up to 100%. One that occurs is never shown as 0. */
    public static List<String> shares(List<Double> shares, int decimals) {
        double whole = Math.pow(10, decimals + 2);
        long[] parts = shares.stream()
                .mapToLong(share -> share > 0 ? Math.max(1, Math.round(share * whole)) : 0)
                .toArray();
        for (long over = LongStream.of(parts).sum() - (long) whole; over != 0; over -= Long.signum(over)) {
            int step = Long.signum(over);
            int furthest = IntStream.range(0, parts.length)
                    .filter(i -> step < 0 ? shares.get(i) > 0 : parts[i] > 1)
                    .boxed()
                    .max(Comparator.comparingDouble(i -> step * (parts[i] - shares.get(i) * whole)))
                    .orElseThrow();
            parts[furthest] -= step;
        }
        return LongStream.of(parts)
                .mapToObj(part -> BigDecimal.valueOf(part, decimals).toPlainString() + "%")
                .toList();
    }

    /** A gap between rates, whose direction the sentence gives: {@code 3.1 ± 0.2 points}. */
    public static String points(Estimate gap) {
        return difference(gap, Unit.RATE).replaceFirst("^\\+", "");
    }

    /** {@code +3.1 ± 0.2 points} between rates, {@code -0.25 ± 0.01} between amounts. */
    public static String difference(Estimate estimate, Unit unit) {
        int decimals = decimals(estimate, unit);
        return signed(estimate.value(), unit, decimals)
                + spaced(margin(estimate, unit, decimals))
                + (unit == Unit.RATE ? " points" : "");
    }

    /** A distance with no interval, such as {@code 0.04 points}: in at least so many decimals, and enough to show it. */
    public static String gap(double size, Unit unit, int fewestDecimals) {
        int decimals = Math.max(fewestDecimals, decimals(new Estimate(size, 0, size), unit));
        return plain(size, unit, decimals).replace("%", " points");
    }

    /** {@code +3.1}, in points if between rates. */
    public static String signed(double value, Unit unit, int decimals) {
        BigDecimal rounded = rounded(value, unit, decimals);
        return (rounded.signum() > 0 ? "+" : "") + grouped(rounded);
    }

    /** {@code ± 0.1}, never rounded to nothing; empty if the estimate is exact. */
    public static String margin(Estimate estimate, Unit unit, int decimals) {
        BigDecimal step = BigDecimal.ONE.movePointLeft(decimals);
        return estimate.margin() == 0
                ? ""
                : "± " + grouped(rounded(estimate.margin(), unit, decimals).max(step));
    }

    /** As many decimals as the interval bears out, and at least what people expect of the unit. */
    public static int decimals(Estimate estimate, Unit unit) {
        if (estimate.margin() == 0) {
            return 2;
        }
        if (unit == Unit.RATE && (estimate.value() == 0 || estimate.value() == 1)) {
            return 1;
        }
        double margin = estimate.margin() * (unit == Unit.RATE ? 100 : 1);
        // A margin of 0.098 reads as 0.1, and needs no second decimal.
        int needed = (int) Math.ceil(-Math.log10(2 * margin));
        return Math.min(MOST_DECIMALS, Math.max(unit == Unit.RATE ? 1 : 2, needed));
    }

    /** A setting or a tick on an axis, with no more digits than it has: {@code 2.5}, {@code 60%}. */
    public static String brief(double value, Unit unit) {
        return grouped(rounded(value, unit, MOST_DECIMALS).stripTrailingZeros()) + (unit == Unit.RATE ? "%" : "");
    }

    /** For programs to read: a fraction stays a fraction, with no grouping, and an exponent only if it is tiny. */
    public static String full(double value) {
        BigDecimal number = new BigDecimal(value, FULL).stripTrailingZeros();
        return Math.abs(value) < 1e-15 ? number.toString() : number.toPlainString();
    }

    private static BigDecimal rounded(double value, Unit unit, int decimals) {
        return new BigDecimal(value, new MathContext(12))
                .movePointRight(unit == Unit.RATE ? 2 : 0)
                .setScale(decimals, RoundingMode.HALF_UP);
    }

    private static String grouped(BigDecimal number) {
        StringBuilder digits = new StringBuilder(number.abs().toPlainString());
        int point = digits.indexOf(".");
        for (int at = (point < 0 ? digits.length() : point) - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return (number.signum() < 0 ? "-" : "") + digits;
    }

    private static String spaced(String text) {
        return text.isEmpty() ? "" : " " + text;
    }
}
