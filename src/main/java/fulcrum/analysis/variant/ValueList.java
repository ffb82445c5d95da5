package fulcrum.analysis.variant;

import fulcrum.input.Refusal;
import fulcrum.scenario.Numerals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the values of a path as they are typed: {@code 1..6}, {@code 0..1:0.25}, {@code loser,winner}. */
final class ValueList {
    static final int MOST_VALUES = 1_000;

    private static final String NUMBER = "\\s*([-+−]?(?:\\d+(?:\\.\\d+)?|\\.\\d+) ?%?)\\s*";
    private static final Pattern RANGE = Pattern.compile(NUMBER + "(?:\\.\\.\\.?|…)" + NUMBER + "(?::" + NUMBER + ")?");

    private ValueList() {}

    /** In the order typed. */
    static List<String> parse(String typed) {
        List<String> values = new ArrayList<>();
        for (String piece : pieces(typed)) {
            if (piece.isEmpty()) {
                throw new Refusal("a value is missing. Write values as in 1..6, 0..1:0.25 or loser,winner.");
            }
            Matcher range = RANGE.matcher(piece);
            values.addAll(range.matches() ? range(range.group(1), range.group(2), range.group(3)) : List.of(piece));
            if (values.size() > MOST_VALUES) {
                throw tooMany();
            }
        }
        return values;
    }

    /** Splits at the commas that no brackets enclose, so that {@code 2d{0,1}} and {@code [d4, d6]} stay whole. */
    static List<String> pieces(String typed) {
        List<String> pieces = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int at = 0; at < typed.length(); at++) {
            char letter = typed.charAt(at);
            depth += "([{".indexOf(letter) >= 0 ? 1 : ")]}".indexOf(letter) >= 0 ? -1 : 0;
            if (letter == ',' && depth == 0) {
                pieces.add(typed.substring(start, at).strip());
                start = at + 1;
            }
        }
        pieces.add(typed.substring(start).strip());
        return pieces;
    }

    /** A number as it would be typed. */
    static String written(BigDecimal number, boolean percent) {
        return number.movePointRight(percent ? 2 : 0).stripTrailingZeros().toPlainString() + (percent ? "%" : "");
    }

    private static List<String> range(String first, String last, @Nullable String by) {
        // In 20..80%:10 the one sign speaks for all three numbers.
        boolean percent = last.endsWith("%");
        BigDecimal from = number(first, percent);
        BigDecimal to = number(last, percent);
        if (by == null && (percent || from.scale() > 0 || to.scale() > 0)) {
            throw new Refusal("this range needs a step, as in " + first + ".." + last + (percent ? ":10%." : ":0.1."));
        }
        BigDecimal step = by == null ? BigDecimal.ONE : number(by, percent).abs();
        if (step.signum() == 0) {
            throw new Refusal("a range's step cannot be 0.");
        }
        BigDecimal steps = to.subtract(from).abs().divideToIntegralValue(step);
        if (steps.compareTo(BigDecimal.valueOf(MOST_VALUES)) >= 0) {
            throw tooMany();
        }
        BigDecimal stride = to.compareTo(from) < 0 ? step.negate() : step;
        return Stream.iterate(from, stride::add)
                .limit(steps.longValue() + 1)
                .map(value -> written(value, percent))
                .toList();
    }

    private static BigDecimal number(String typed, boolean percent) {
        return Numerals.decimal(percent && !typed.endsWith("%") ? typed + "%" : typed);
    }

    private static Refusal tooMany() {
        return new Refusal(
                "one path may take at most " + MOST_VALUES + " values. That is the limit; take larger steps.");
    }
}
