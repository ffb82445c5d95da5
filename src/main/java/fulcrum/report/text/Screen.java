package fulcrum.report.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** What the place that text goes to can show. */
public record Screen(boolean colour, boolean unicode) {
    /** A file or a pipe, which gets the same bytes whatever the locale. */
    public static final Screen PLAIN = new Screen(false, true);

    static final int WIDTH = 100;

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final String EIGHTHS = " ▏▎▍▌▋▊▉";
    private static final Map<String, String> IN_ASCII = Map.of(
            "±", "+/-", "→", "->", "×", "x", "≥", ">=", "≤", "<=", "−", "-", "–", "-", "…", "...", "’", "'", "²", "^2");

    /** The ANSI codes. */
    enum Style {
        BOLD(1),
        DIM(2),
        RED(31),
        GREEN(32),
        YELLOW(33),
        BLUE(34);

        private final int code;

        Style(int code) {
            this.code = code;
        }
    }

    /** Text that this screen can show, and in which a name cannot move the cursor. */
    public String safe(String text) {
        String safe = CONTROL.matcher(text).replaceAll(" ");
        if (!unicode) {
            for (Map.Entry<String, String> symbol : IN_ASCII.entrySet()) {
                safe = safe.replace(symbol.getKey(), symbol.getValue());
            }
        }
        return safe;
    }

    /** A bar that fills this share of so many characters. */
    public String bar(double share, int width) {
        if (!unicode) {
            return "#".repeat((int) Math.round(share * width));
        }
        int eighths = (int) Math.round(share * width * 8);
        return ("█".repeat(eighths / 8) + EIGHTHS.charAt(eighths % 8)).strip();
    }

    String styled(Style style, String text) {
        return colour && !text.isBlank() ? "\u001b[" + style.code + "m" + text + "\u001b[0m" : text;
    }

    /** Breaks text at its spaces, but never between a number and its margin. */
    static List<String> wrap(String text, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String word : text.split("(?<!±) (?!±)", -1)) {
            if (!line.isEmpty() && width(line) + 1 + width(word) > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(word);
        }
        lines.add(line.toString());
        return lines;
    }

    /** Columns taken on a terminal: none for a combining accent, two for an ideograph or an emoji. */
    static int width(CharSequence text) {
        return text.codePoints().map(Screen::columns).sum();
    }

    private static int columns(int character) {
        if (Character.getType(character) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return (character >= 0x2E80 && character <= 0xD7A3) || character >= 0x1F300 ? 2 : 1;
    }
}
