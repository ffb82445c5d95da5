package fulcrum.analysis.targets;

import fulcrum.analysis.variant.Noise;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The band in which a designer wants a metric. One end may be infinite.
 *
 * @param strict whether a value on the other end misses it
 */
public record Target(Measured metric, double low, double high, boolean strict) {
    private static final BigDecimal RATE_TOLERANCE = new BigDecimal("0.02");
    private static final BigDecimal AMOUNT_TOLERANCE = new BigDecimal("0.05");
    private static final Pattern FORM = Pattern.compile("(.*[^<>=≤≥])(<=?|>=?|≤|≥|==?)([^<>=≤≥]+)");

    /** Reads {@code METRIC=VALUE}, {@code =VALUE±TOLERANCE}, {@code =LOW..HIGH}, or a comparison with a value. */
    public static Target parse(Scenario scenario, String typed) {
        return parse(typed, scenario::metric);
    }

    /** Likewise, where the metric may also be an option's worth. */
    public static Target parseForTuning(Scenario scenario, String typed) {
        return parse(typed, name -> WorthMetric.orOwn(scenario, name));
    }

    private static Target parse(String typed, Function<String, Measured> metrics) {
        Matcher parts = FORM.matcher(typed);
        if (!parts.matches()) {
            throw new Refusal("write a target as in hero.score=60%, hero.score=60%±1, hero.removed<=5% or"
                    + " all.rounds=4..6. In a shell, put it in quotes.");
        }
        Measured metric = metrics.apply(parts.group(1).strip());
        String value = parts.group(3).strip();
        boolean strict = parts.group(2).equals("<") || parts.group(2).equals(">");
        return switch (parts.group(2).charAt(0)) {
            case '<', '≤' ->
                new Target(
                        metric, Double.NEGATIVE_INFINITY, bound(metric, value).doubleValue(), strict);
            case '>', '≥' -> new Target(metric, bound(metric, value).doubleValue(), Double.POSITIVE_INFINITY, strict);
            default -> band(metric, value);
        };
    }

    private static Target band(Measured metric, String value) {
        String[] ends = value.split("\\.\\.\\.?|…", 2);
        if (ends.length == 2) {
            return between(metric, bound(metric, inUnitOf(ends[1], ends[0])), bound(metric, ends[1]));
        }
        String[] parts = value.split("±|\\+/?-", 2);
        BigDecimal aim =
                bound(metric, parts.length == 2 && metric.gauge().rate() ? inUnitOf(parts[1], parts[0]) : parts[0]);
        BigDecimal tolerance;
        if (parts.length == 1) {
            tolerance = metric.gauge().rate() || value.endsWith("%")
                    ? RATE_TOLERANCE
                    : aim.abs().multiply(AMOUNT_TOLERANCE);
        } else {
            tolerance = Numerals.decimal(inUnitOf(parts[0], parts[1])).abs();
            if (!metric.gauge().rate() && parts[1].contains("%") && !parts[0].contains("%")) {
                tolerance = tolerance.multiply(aim.abs());
            }
        }
        return between(metric, aim.subtract(tolerance), aim.add(tolerance));
    }

    private static Target between(Measured metric, BigDecimal low, BigDecimal high) {
        if (low.compareTo(high) > 0) {
            throw new Refusal("write the low end of the range first.");
        }
        return new Target(metric, low.doubleValue(), high.doubleValue(), false);
    }

    /** In {@code 40..60%} and {@code 60%±1}, one sign speaks for both numbers. */
    private static String inUnitOf(String other, String number) {
        return other.contains("%") && !number.contains("%") ? number.strip() + "%" : number;
    }

    private static BigDecimal bound(Measured metric, String typed) {
        BigDecimal bound = Numerals.decimal(typed);
        if (metric.gauge().rate() && (bound.signum() < 0 || bound.compareTo(BigDecimal.ONE) > 0)) {
            throw new Refusal(Words.quoted(metric.name()) + " is a rate, from 0% to 100%, and cannot be "
                    + typed.strip() + "." + (typed.contains("%") || bound.signum() < 0 ? "" : " Is a `%` missing?"));
        }
        return bound;
    }

    public static List<Measured> metrics(List<Target> targets) {
        return targets.stream().map(Target::metric).distinct().toList();
    }

    public Verdict verdict(Estimate estimate) {
        return Verdict.of(miss(estimate));
    }

    /** How far outside the band the value lies, and the least and the most that its interval allows. */
    public Estimate miss(Estimate estimate) {
        return new Estimate(
                outside(estimate.value(), estimate.value()),
                outside(estimate.high(), estimate.low()),
                outside(estimate.low(), estimate.high()));
    }

    private double outside(double heldToLow, double heldToHigh) {
        double miss = Math.max(low - heldToLow, heldToHigh - high) + (strict ? 2 * Noise.ROUNDING : 0);
        return miss > Noise.ROUNDING ? miss : 0;
    }

    /** The middle of the band, or its one end. */
    public double aim() {
        return isBand() ? (low + high) / 2 : Double.isFinite(low) ? low : high;
    }

    public boolean isBand() {
        return Double.isFinite(low) && Double.isFinite(high);
    }

    /** What misses are divided by before they are added up, so that a point of a rate weighs as 1% of an amount. */
    public double scale() {
        return metric.gauge().rate() ? 1 : Math.max(1, Math.abs(aim()));
    }
}
