package fulcrum.scenario;

import static java.util.stream.Collectors.joining;

/** A file's text while it is edited. An edit shifts what follows it, so the spans after it must be found again. */
final class TextBuffer {
    private final StringBuilder text;
    private final String newline;

    TextBuffer(String text) {
        this.text = new StringBuilder(text);
        this.newline = text.contains("\r\n") ? "\r\n" : "\n";
    }

    void insert(int at, String typed) {
        text.insert(at, typed.replace("\n", newline));
    }

    void replace(Span span, String typed) {
        text.replace(span.start(), span.end(), typed);
    }

    void addLines(Span below, String indent, String lines) {
        insert(
                lineEnd(below.end()),
                lines.lines()
                        .map(line -> "\n" + (line.isEmpty() ? "" : indent + line))
                        .collect(joining()));
    }

    /**
     * Takes one item out of a list, or one pair out of a map. A comment beside it stays, on a line of its own.
     *
     * @param key that the list or the map is under
     */
    void remove(Span key, Span collection, int index) {
        boolean list = collection.shape() == Span.Shape.LIST;
        int width = list ? 1 : 2;
        int start = collection.parts().get(width * index).start();
        int end = collection.parts().get(width * index + width - 1).end();
        if (collection.flow()) {
            removeWithComma(
                    start,
                    end,
                    index == 0
                            ? start
                            : collection.parts().get(width * index - 1).end());
            return;
        }
        cut(list ? text.lastIndexOf("-", start - 1) : start, end);
        if (collection.parts().size() == width) {
            insert(nextToken(key.end()) + 1, list ? " []" : " {}");
        }
    }

    private void removeWithComma(int start, int end, int endOfPrevious) {
        int after = nextToken(end);
        int before = nextToken(endOfPrevious);
        if (text.charAt(after) == ',') {
            text.deleteCharAt(after);
            cut(start, end);
        } else if (before == start) {
            cut(start, end);
        } else if (lineStart(start) <= before) {
            text.delete(before, end);
        } else {
            cut(start, end);
            text.deleteCharAt(before);
        }
    }

    /** With the spaces after it, and with its line if nothing else is on it. */
    private void cut(int start, int end) {
        int rest = end;
        while (rest < text.length() && (text.charAt(rest) == ' ' || text.charAt(rest) == '\t')) {
            rest++;
        }
        int from = lineStart(start);
        if (rest < lineEnd(rest)) {
            text.delete(start, rest);
        } else if (!text.substring(from, start).isBlank()) {
            text.delete(from + text.substring(from, start).stripTrailing().length(), rest);
        } else {
            text.delete(from, rest + newline.length());
            closeGap(from);
        }
    }

    /** Two blank lines that were apart become one. */
    private void closeGap(int at) {
        int from = at - 2 * newline.length();
        if (from >= 0 && text.indexOf(newline.repeat(3), from) == from) {
            text.delete(at, at + newline.length());
        }
    }

    /** Where the text goes on, past any spaces and comments. */
    int nextToken(int from) {
        int at = from;
        while (at < text.length() && (Character.isWhitespace(text.charAt(at)) || text.charAt(at) == '#')) {
            at = text.charAt(at) == '#' ? lineEnd(at) : at + 1;
        }
        return at;
    }

    char charAt(int at) {
        return text.charAt(at);
    }

    /** What is on a span's line before it. */
    String before(Span span) {
        return text.substring(lineStart(span.start()), span.start());
    }

    String column(Span span) {
        return " ".repeat(before(span).length());
    }

    boolean startsLine(Span span) {
        return before(span).isBlank();
    }

    /** Whether nothing but a comment is left of the line. */
    boolean endsLine(int at) {
        return nextToken(at) >= lineEnd(at);
    }

    boolean isOneLine(Span span) {
        return span.end() <= lineEnd(span.start());
    }

    private int lineStart(int at) {
        return text.lastIndexOf("\n", at - 1) + 1;
    }

    private int lineEnd(int at) {
        int end = text.indexOf("\n", at);
        if (end < 0) {
            return text.length();
        }
        return end > 0 && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
