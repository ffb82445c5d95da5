package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads numbers as people type them, the same in every locale. */
public final class Numerals {
    private static final int MOST_DIGITS = 30;
    private static final Pattern COMMA = Pattern.compile("[+-]?\\d*,\\d+ ?%?");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}([,_ ]\\d{3}){1,6}");

    private Numerals() {}

    /** Reads {@code 14}, {@code +14.0}, {@code 1e3}, {@code 50 %} or {@code −2}. */
    public static BigDecimal decimal(String typed) {
        String text = plain(typed);
        if (COMMA.matcher(text).matches()) {
            throw new Refusal(commaIn(text));
        }
        boolean percent = text.endsWith("%");
        String digits = percent ? text.substring(0, text.length() - 1).strip() : text;
        try {
            BigDecimal number = digits.length() > 2 * MOST_DIGITS ? null : new BigDecimal(digits);
            if (number == null || Math.abs((long) number.scale()) > MOST_DIGITS) {
                throw new Refusal(Words.quoted(typed) + " has too many digits.");
            }
            return (percent ? number.movePointLeft(2) : number).stripTrailingZeros();
        } catch (NumberFormatException notANumber) {
            throw new Refusal(Words.quoted(typed) + " is not a number.");
        }
    }

    /** Reads a whole number that may be large: also {@code 1,000,000}, {@code 250k}, {@code 1M} or {@code 2B}. */
    public static long count(String typed) {
        String text = plain(typed).toLowerCase(Locale.ROOT);
        if (GROUPED.matcher(text).matches()) {
            text = text.replaceAll("[,_ ]", "");
        }
        int thousands = text.length() < 2 ? 0 : "kmb".indexOf(text.charAt(text.length() - 1)) + 1;
        try {
            return decimal(thousands == 0 ? text : text.substring(0, text.length() - 1))
                    .movePointRight(3 * thousands)
                    .longValueExact();
        } catch (ArithmeticException notWhole) {
            throw new Refusal(Words.quoted(typed) + " is not a whole number of at most 18 digits.");
        }
    }

    /** Says what is wrong with a number such as {@code 0,5}. */
    public static String commaIn(String number) {
        return Words.quoted(number) + " has a comma in it. Write decimals with a point, as in "
                + Words.quoted(number.replace(',', '.')) + ", and thousands with no separator.";
    }

    /** Undoes what a word processor does to signs, quotes and spaces. */
    private static String plain(String typed) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char letter = typed.charAt(i);
            if ("“”‘’".indexOf(letter) < 0 && Character.getType(letter) != Character.FORMAT) {
                text.append(letter == '−' || letter == '–' ? '-' : Character.isSpaceChar(letter) ? ' ' : letter);
            }
        }
        return text.toString().strip();
    }
}
