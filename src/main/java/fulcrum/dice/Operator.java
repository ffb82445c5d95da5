package fulcrum.dice;

import java.util.List;

/** What can be done with two results. Doubles hold every result in range exactly, and infinite bounds too. */
enum Operator {
    PLUS("+", "%s plus %s"),
    MINUS("-", "%s minus %s"),
    TIMES("*", "%s times %s"),
    DIVIDED("/", "%s divided by %s, rounded down"),
    /** Within {@code floor}, {@code ceil} or {@code round}. */
    DIVIDED_EXACTLY("/", "%s divided by %s"),
    MIN("min", "the lower of %s and %s"),
    MAX("max", "the higher of %s and %s"),
    AT_LEAST(">=", "1 if %s is at least %s, otherwise 0"),
    AT_MOST("<=", "1 if %s is at most %s, otherwise 0"),
    ABOVE(">", "1 if %s is more than %s, otherwise 0"),
    BELOW("<", "1 if %s is less than %s, otherwise 0"),
    EQUAL("=", "1 if %s is exactly %s, otherwise 0");

    /** Longer symbols come first, so that none is taken for the start of another. */
    static final List<Operator> COMPARISONS = List.of(AT_LEAST, AT_MOST, ABOVE, BELOW, EQUAL);

    private final String symbol;
    private final String wording;

    Operator(String symbol, String wording) {
        this.symbol = symbol;
        this.wording = wording;
    }

    String symbol() {
        return symbol;
    }

    String words(String left, String right) {
        return wording.formatted(left, right);
    }

    /** The results at the corners of two ranges, among which is any infinite bound of the result. */
    List<Double> extremes(double leftLeast, double leftGreatest, double rightLeast, double rightGreatest) {
        return List.of(
                apply(leftLeast, rightLeast),
                apply(leftLeast, rightGreatest),
                apply(leftGreatest, rightLeast),
                apply(leftGreatest, rightGreatest));
    }

    double apply(double left, double right) {
        return switch (this) {
            case PLUS -> left + right;
            case MINUS -> left - right;
            case TIMES -> left * right;
            case DIVIDED -> Math.floor(left / right);
            case DIVIDED_EXACTLY -> left / right;
            case MIN -> Math.min(left, right);
            case MAX -> Math.max(left, right);
            case AT_LEAST -> left >= right ? 1 : 0;
            case AT_MOST -> left <= right ? 1 : 0;
            case ABOVE -> left > right ? 1 : 0;
            case BELOW -> left < right ? 1 : 0;
            case EQUAL -> left == right ? 1 : 0;
        };
    }
}
