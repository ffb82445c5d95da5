package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.regex.Pattern;

/** Square brackets in a roll: a label such as {@code [fire]}, Roll20's inline {@code [[1d6]]}, or a call in AnyDice. */
final class Labels {
    private static final Pattern ANYDICE_CALL = Pattern.compile(
            "(?i)\\[\\s*(highest|lowest|middle|explode|count|absolute|maximum|reverse|sort)\\b[^\\]]*[0-9]");
    private static final Pattern OTHER_ANYDICE = Pattern.compile("(?i)^\\s*output\\b|[0-9}]\\s*@|[0-9]\\.\\.");
    private static final Pattern ENDS_OPERAND = Pattern.compile("[\\p{Alnum})}%!]\\h*\\z");
    private static final Pattern STARTS_OPERAND = Pattern.compile("\\h*[\\p{Alnum}({]");

    private Labels() {}

    /** Text of the same length, with spaces for each label and round brackets around each inline roll. */
    static String blanked(String typed) {
        StringBuilder text = new StringBuilder(typed);
        for (int at = 0; at < typed.length(); at++) {
            if (typed.startsWith("[[", at) || typed.startsWith("]]", at)) {
                text.replace(at, at + 2, typed.charAt(at) == '[' ? "( " : " )");
                at++;
            } else if (typed.charAt(at) == '[') {
                int end = endOfLabel(
                        typed, at, ENDS_OPERAND.matcher(text).region(0, at).find());
                text.replace(at, end, " ".repeat(end - at));
                at = end - 1;
            }
        }
        if (OTHER_ANYDICE.matcher(text).find()) {
            throw anyDice(typed);
        }
        return text.toString();
    }

    private static int endOfLabel(String typed, int at, boolean followsOperand) {
        int end = typed.indexOf(']', at) + 1;
        if (end == 0) {
            throw RollCursor.refusal(typed, at + 1, "this label has no closing ]");
        }
        if (followsOperand) {
            return end;
        }
        // Skipping brackets that stand in place of a number would turn [explode d6]+2 into +2.
        if (ANYDICE_CALL.matcher(typed).region(at, end).lookingAt()) {
            throw anyDice(typed);
        }
        if (!STARTS_OPERAND.matcher(typed).region(end, typed.length()).lookingAt()) {
            throw RollCursor.refusal(
                    typed, at + 1, "square brackets hold a label, which needs a number or dice beside it: 2d6[fire]");
        }
        return end;
    }

    private static Refusal anyDice(String typed) {
        return new Refusal(
                "\"" + typed + "\" looks like AnyDice. Here, [highest 3 of 4d6] is 4d6kh3, [explode d6] is d6!!,"
                        + " 1@2d20 is 2d20kh1, [count {5, 6} in 4d6] is 4d6cs>=5, d{1..3} is d{1,2,3},"
                        + " and `output` is left out.");
    }
}
