package fulcrum.language;

import fulcrum.language.Token.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits one line into tokens. It reports nothing: what it cannot read is a token that the parser refuses. */
final class Lexer {
    private static final String COMPARED = "(?:(?:[<>]=?|=)?\\d+)?";
    private static final Pattern DICE = Pattern.compile(
            "(?:\\d*d(?:\\d+|%|f|\\{[-+\\d,. ]*})|\\{[^:{}\"]*d[^:{}\"]*}(?=[kd]))"
                    + "(?:(?:kh|kl|k|dh|dl)\\d*|(?:!!|!(?!=)|xo|x|ro|rr|r|cs|df)" + COMPARED + "){0,20}+"
                    + "(?![\\p{L}\\p{N}_])",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern NUMBER = Pattern.compile("(?:\\d+(?:\\.(?!\\.)\\d*)?|\\.\\d+)(?:\\h*%)?");
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_]*");
    private static final Pattern SIGN =
            Pattern.compile("\\.\\.|[-+*/<>=!]=|=>|=<|<>|&&|\\|\\||\\*\\*|//|\\+\\+|[-+*/<>=()\\[\\]{}.,:;%!&|^?@]");
    private static final int LONGEST_NAME = 2 * Limits.NAME_LENGTH + 8;

    private final String line;
    private final Place origin;
    private final int start;
    private final Predicate<String> known;
    private final boolean joinsNames;
    private int column;
    private String comment = "";

    /**
     * @param start where the line begins in the whole text
     * @param known the keys of names that may hold hyphens and spaces, or null if none may
     */
    Lexer(String line, Place origin, int start, @Nullable Predicate<String> known) {
        this.line = plain(line);
        this.origin = origin;
        this.start = start;
        this.known = known == null ? key -> false : known;
        this.joinsNames = known != null;
    }

    /** Undoes what a word processor does to signs. Every letter keeps its column. */
    private static String plain(String typed) {
        return typed.replace('−', '-').replace('–', '-').replace('×', '*').replace('÷', '/');
    }

    static boolean isSpace(char letter) {
        return Character.isWhitespace(letter)
                || Character.isSpaceChar(letter)
                || Character.getType(letter) == Character.FORMAT;
    }

    List<Token> tokens() {
        List<Token> tokens = new ArrayList<>();
        while (column < line.length()) {
            if (isSpace(line.charAt(column))) {
                column++;
            } else if (line.charAt(column) == '#') {
                comment = origin.line().substring(origin.offset() + column + 1).strip();
                break;
            } else {
                tokens.add(next());
            }
        }
        return tokens;
    }

    /** What follows the line's {@code #}, once its tokens are read. */
    String comment() {
        return comment;
    }

    private Token next() {
        int end = joinsNames ? endOfKnownName() : column;
        if (end > column) {
            return name(end);
        }
        char first = line.charAt(column);
        if ("\"“”„'‘’".indexOf(first) >= 0) {
            return quoted("'‘’".indexOf(first) >= 0 ? "'‘’" : "\"“”");
        }
        if ("≤≥≠".indexOf(first) >= 0) {
            return take(Kind.SIGN, column + 1, List.of("<=", ">=", "!=").get("≤≥≠".indexOf(first)));
        }
        if (endOf(DICE) > column) {
            return take(Kind.DICE, endOf(DICE), "");
        }
        if (endOf(NUMBER) > column) {
            return take(Kind.NUMBER, endOf(NUMBER), "");
        }
        if (endOf(NAME) > column) {
            return name(endOf(NAME));
        }
        if (endOf(SIGN) > column) {
            return take(Kind.SIGN, endOf(SIGN), line.substring(column, endOf(SIGN)));
        }
        end = line.offsetByCodePoints(column, 1);
        return take(Kind.FAULTY, end, Words.quoted(line.substring(column, end)) + " has no meaning here. Take it out.");
    }

    private Token name(int end) {
        return end - column > LONGEST_NAME
                ? take(Kind.FAULTY, end, "a name may be at most " + Limits.NAME_LENGTH + " letters long.")
                : take(Kind.NAME, end, Words.key(line.substring(column, end)));
    }

    private Token quoted(String closers) {
        for (int end = column + 1; end < line.length(); end++) {
            if (closers.indexOf(line.charAt(end)) >= 0) {
                int offset = origin.offset();
                return take(Kind.QUOTED, end + 1, origin.line().substring(offset + column + 1, offset + end));
            }
        }
        return take(Kind.FAULTY, line.length(), "this quote is never closed. Add a `\"` where the text ends.");
    }

    private Token take(Kind type, int end, String key) {
        Token token = new Token(type, line.substring(column, end), key, origin.shifted(column), start + column);
        column = end;
        return token;
    }

    private int endOf(Pattern pattern) {
        Matcher matcher = pattern.matcher(line).region(column, line.length());
        return matcher.lookingAt() ? matcher.end() : column;
    }

    /** Where names may hold spaces and hyphens, the longest that exists is the one meant. */
    private int endOfKnownName() {
        int end = column;
        while (end - column < LONGEST_NAME && (isInName(end) || (end > column && joinsWords(end)))) {
            end++;
        }
        for (; end > column; end--) {
            boolean whole = end == line.length() || !Character.isUnicodeIdentifierPart(line.charAt(end));
            if (whole && isInName(end - 1) && known.test(Words.key(line.substring(column, end)))) {
                break;
            }
        }
        return end;
    }

    private boolean joinsWords(int index) {
        return isInName(index + 1) && (line.charAt(index) == '-' || isSpace(line.charAt(index)));
    }

    private boolean isInName(int index) {
        return index < line.length()
                && !isSpace(line.charAt(index))
                && "+-*/<>=!≤≥≠(),%&|".indexOf(line.charAt(index)) < 0;
    }
}
