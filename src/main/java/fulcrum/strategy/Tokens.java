package fulcrum.strategy;

import fulcrum.input.Refusal;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.Optional;

/** A cursor over a formula's text. Names may hold spaces and hyphens, so the longest known name is the one meant. */
final class Tokens {
    private static final int MOST_DIGITS = 15;
    private static final int LONGEST_NAME = 2 * Limits.NAME_LENGTH + 8;

    private final String text;
    private final Location at;
    private int column;

    Tokens(String text, Location at) {
        this.text = text.replace('−', '-').replace('–', '-').replace('×', '*').replace('÷', '/');
        this.at = at;
    }

    /** The column of the next token. */
    int column() {
        while (column < text.length() && isSpace(text.charAt(column))) {
            column++;
        }
        return column;
    }

    String rest() {
        return text.substring(column());
    }

    boolean accept(String symbol) {
        int end = column() + symbol.length();
        boolean found = text.regionMatches(true, column, symbol, 0, symbol.length())
                && !(Character.isLetter(symbol.charAt(0)) && isInWord(end));
        column = found ? end : column;
        return found;
    }

    Optional<Expression> number() {
        int start = column();
        int end = digitsFrom(start);
        if (end == start) {
            return Optional.empty();
        }
        String digits = text.substring(start, end);
        BigDecimal number;
        try {
            number = Numerals.decimal(digits);
        } catch (Refusal notANumber) {
            throw mistake(String.valueOf(notANumber.getMessage()));
        }
        if (number.toPlainString().length() > MOST_DIGITS) {
            throw mistake(Words.quoted(digits) + " has too many digits; the limit is " + MOST_DIGITS + ".");
        }
        column = end;
        boolean percent = accept("%");
        return Optional.of(new Expression.Literal(percent ? number.movePointLeft(2) : number, percent, start));
    }

    Optional<Expression> name(Vocabulary vocabulary) {
        int start = column();
        int end = start;
        while (end - start < LONGEST_NAME && (isInWord(end) || (end > start && joinsWords(end)))) {
            end++;
        }
        for (; end > start; end--) {
            if (!isInWord(end) && isInWord(end - 1)) {
                String key = Words.key(text.substring(start, end));
                if (vocabulary.knows(key)) {
                    column = end;
                    return Optional.of(new Expression.Word(key));
                }
            }
        }
        return Optional.empty();
    }

    /** The word at the cursor, with any that hyphens join to it; empty if there is a symbol there. */
    String word() {
        int end = column();
        while (isInWord(end) || (end > column && text.startsWith("-", end) && isInWord(end + 1))) {
            end++;
        }
        return text.substring(column, end);
    }

    InvalidScenario mistake(String message) {
        return new InvalidScenario(at.shifted(column()), message);
    }

    private int digitsFrom(int start) {
        int end = start;
        while (end < text.length() && (Character.isDigit(text.charAt(end)) || text.charAt(end) == '.')) {
            end++;
        }
        return end;
    }

    private boolean joinsWords(int index) {
        return isInWord(index + 1) && (text.charAt(index) == '-' || isSpace(text.charAt(index)));
    }

    private boolean isInWord(int index) {
        return index < text.length()
                && !isSpace(text.charAt(index))
                && "+-*/<>=!≤≥≠(),%&|".indexOf(text.charAt(index)) < 0;
    }

    private static boolean isSpace(char letter) {
        return Character.isWhitespace(letter) || Character.isSpaceChar(letter);
    }
}
