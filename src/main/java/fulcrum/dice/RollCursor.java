package fulcrum.dice;

import fulcrum.input.Refusal;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A place in the text of a roll. It skips spaces and labels, ignores letter case, and knows the column as the user typed it. */
final class RollCursor {
    private static final Pattern DIE = Pattern.compile("(?i)d([0-9%{]|f(?![0-9<>=]))");
    private static final Pattern DICE = Pattern.compile("[0-9]*" + DIE.pattern());

    private final String typed;
    private final String text;
    private final int[] columns;
    private int at;

    RollCursor(String typed) {
        this.typed = typed;
        columns = new int[2 * typed.length() + 1];
        StringBuilder plain = new StringBuilder();
        String bare = Labels.blanked(typed);
        for (int i = 0; i < bare.length(); i++) {
            for (char each : plainly(bare.charAt(i)).toCharArray()) {
                columns[plain.length()] = i + 1;
                plain.append(each);
            }
        }
        columns[plain.length()] = typed.length() + 1;
        text = plain.toString();
    }

    /** What a character means in a roll that was pasted from a rulebook or a word processor. */
    private static String plainly(char typed) {
        return switch (typed) {
            case '−', '–' -> "-";
            case '×' -> "*";
            case '÷' -> "/";
            case '≥' -> ">=";
            case '≤' -> "<=";
            default ->
                Character.isWhitespace(typed)
                                || Character.isSpaceChar(typed)
                                || Character.getType(typed) == Character.FORMAT
                        ? ""
                        : String.valueOf(typed);
        };
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    boolean atEnd() {
        return at == text.length();
    }

    boolean sees(String word) {
        return text.regionMatches(true, at, word, 0, word.length());
    }

    boolean seesDigit() {
        return !atEnd() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
    }

    boolean seesLetter() {
        return !atEnd() && Character.isLetter(text.charAt(at));
    }

    boolean seesComparison() {
        return sees("<") || sees(">") || sees("=");
    }

    /** Whether a die such as {@code d6} or {@code dF} comes next, rather than a modifier such as {@code dl}. */
    boolean seesDie() {
        return DIE.matcher(text).region(at, text.length()).lookingAt();
    }

    /** Whether a die comes next, with or without a number before it. */
    boolean seesDice() {
        return DICE.matcher(text).region(at, text.length()).lookingAt();
    }

    /** Whether anything was skipped between this position's character and the one before it. */
    boolean hasSpaceBefore(int position) {
        return position > 0 && position < text.length() && columns[position] > columns[position - 1] + 1;
    }

    int length() {
        return text.length();
    }

    boolean take(String word) {
        boolean seen = sees(word);
        at += seen ? word.length() : 0;
        return seen;
    }

    Optional<Operator> take(List<Operator> operators) {
        for (Operator operator : operators) {
            if ((operator == Operator.EQUAL && take("==")) || take(operator.symbol())) {
                return Optional.of(operator);
            }
        }
        return Optional.empty();
    }

    void expect(String word) {
        if (!take(word)) {
            throw expected("\"" + word + "\"");
        }
    }

    int number(String meaning) {
        int start = at;
        while (seesDigit()) {
            // "2d6 3" is far likelier a missing sign than a die with 63 sides.
            if (at > start && hasSpaceBefore(at)) {
                throw refusal(at, "two numbers have only a space between them; join them, or put + or - between");
            }
            at++;
        }
        if (at == start) {
            throw expected(meaning);
        }
        String digits = text.substring(start, at);
        if (new BigInteger(digits).compareTo(BigInteger.valueOf(RollLimits.NUMBER)) > 0) {
            throw refusal(start, digits + " is too large: the limit is " + RollLimits.written(RollLimits.NUMBER));
        }
        if (sees(".")) {
            throw refusal(at, "a roll takes whole numbers only; for a half, divide by 2");
        }
        return Integer.parseInt(digits);
    }

    int signedNumber(String meaning) {
        if (take("-")) {
            return -number(meaning);
        }
        take("+");
        return number(meaning);
    }

    String between(int from, int to) {
        return text.substring(from, to);
    }

    /** The whole roll with one stretch replaced, to offer as a better spelling. */
    String respelt(int from, int to, String replacement) {
        return text.substring(0, from) + replacement + text.substring(to);
    }

    /** For an {@code x} that can only mean times. */
    Refusal timesSign(int position) {
        return refusal(
                position, "x makes dice explode. Write " + respelt(position, position + 1, "*") + " to multiply");
    }

    Refusal expected(String what) {
        String found = atEnd() ? "the roll ends" : "found \"" + Character.toString(text.codePointAt(at)) + "\"";
        return refusal(at, "expected " + what + ", but " + found);
    }

    Refusal refusal(int position, String reason) {
        return refusal(typed, columns[position], reason);
    }

    static Refusal refusal(String typed, int column, String reason) {
        return new Refusal("cannot read the roll \"" + typed + "\" at character " + column + ": " + reason);
    }
}
