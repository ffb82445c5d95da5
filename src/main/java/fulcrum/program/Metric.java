package fulcrum.program;

/** A number that each trial yields at its end: {@code numerator / denominator}. */
public record Metric(String name, Value numerator, long denominator) {}
