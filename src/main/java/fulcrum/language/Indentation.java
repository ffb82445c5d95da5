package fulcrum.language;

import fulcrum.language.Token.Kind;
import fulcrum.scenario.Location;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins a file's lines into one run of tokens, with marks where statements end and where blocks open and close. */
final class Indentation {
    private static final int TAB = 4;

    /** @param start where it begins in the whole text */
    private record Line(Place at, int start, int indent, List<Token> tokens) {}

    private final List<Line> lines = new ArrayList<>();
    private final Map<Integer, String> comments = new HashMap<>();
    private final Set<Integer> commentLines = new HashSet<>();
    private final List<Token> tokens = new ArrayList<>();
    private final Deque<Integer> indents = new ArrayDeque<>(List.of(0));

    Indentation(String file, String text) {
        int start = 0;
        int number = 0;
        for (String typed : text.split("\n", -1)) {
            read(new Place(new Location(file, ++number, 1), typed, 0), start);
            start += typed.length() + 1;
        }
        BitSet continued = continuedLines();
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            if (i == 0 || !continued.get(i - 1)) {
                indent(line);
            }
            tokens.addAll(line.tokens());
            if (!continued.get(i)) {
                Token last = line.tokens().get(line.tokens().size() - 1);
                tokens.add(mark(Kind.NEWLINE, last.at().shifted(last.text().length()), last.end()));
            }
        }
        Place end = tokens.isEmpty()
                ? new Place(new Location(file, 1, 1), "", 0)
                : tokens.get(tokens.size() - 1).at();
        for (; indents.size() > 1; indents.pop()) {
            tokens.add(mark(Kind.DEDENT, end, text.length()));
        }
        tokens.add(mark(Kind.END, end, text.length()));
    }

    List<Token> tokens() {
        return tokens;
    }

    /** The comment on this line, or else those on the lines just above it. */
    String meaning(int line) {
        String own = comments.getOrDefault(line, "");
        Deque<String> above = new ArrayDeque<>();
        for (int i = line - 1; own.isEmpty() && commentLines.contains(i); i--) {
            above.push(comments.getOrDefault(i, ""));
        }
        return own.isEmpty() ? String.join(" ", above).strip() : own;
    }

    private void read(Place at, int start) {
        String text = at.line();
        int first = 0;
        int indent = 0;
        for (; first < text.length() && Lexer.isSpace(text.charAt(first)); first++) {
            boolean unseen = Character.getType(text.charAt(first)) == Character.FORMAT;
            indent += text.charAt(first) == '\t' ? TAB - indent % TAB : unseen ? 0 : 1;
        }
        if (text.startsWith("|", first)) {
            Token row =
                    new Token(Kind.ROW, text.substring(first).stripTrailing(), "", at.shifted(first), start + first);
            lines.add(new Line(at, start, indent, List.of(row)));
            return;
        }
        Lexer lexer = new Lexer(text, at, start, null);
        List<Token> found = lexer.tokens();
        comments.put(at.location().line(), lexer.comment());
        if (!found.isEmpty()) {
            lines.add(new Line(at, start, indent, found));
        } else if (text.startsWith("#", first)) {
            commentLines.add(at.location().line());
        }
    }

    /** The lines that end inside brackets. One that is never closed joins nothing, so that it spoils only its line. */
    private BitSet continuedLines() {
        record Open(int line, int kind) {}
        BitSet continued = new BitSet();
        Deque<Open> open = new ArrayDeque<>();
        for (int i = 0; i < lines.size(); i++) {
            // No expression holds a declaration, so a bracket that is still open at one was never closed.
            if (lines.get(i).indent() == 0 && endsWithColon(lines.get(i))) {
                open.clear();
            }
            for (Token token : lines.get(i).tokens()) {
                int opens = token.type() == Kind.SIGN ? List.of("(", "[", "{").indexOf(token.key()) : -1;
                int closes = token.type() == Kind.SIGN ? List.of(")", "]", "}").indexOf(token.key()) : -1;
                if (opens >= 0) {
                    open.push(new Open(i, opens));
                } else if (closes >= 0 && !open.isEmpty()) {
                    Open opener = open.pop();
                    continued.set(opener.kind() == closes ? opener.line() : i, i);
                }
            }
        }
        return continued;
    }

    private static boolean endsWithColon(Line line) {
        return line.tokens().get(0).type() == Kind.NAME
                && line.tokens().get(line.tokens().size() - 1).is(":");
    }

    private void indent(Line line) {
        Token first = line.tokens().get(0);
        if (line.indent() > indents.element()) {
            indents.push(line.indent());
            tokens.add(mark(Kind.INDENT, first.at(), first.start()));
        }
        while (line.indent() < indents.element()) {
            int inner = indents.pop();
            if (line.indent() > indents.element()) {
                indents.push(inner);
                String why = "this line is indented less than the one above it, but more than the block around that."
                        + " Line it up with the block that it belongs to.";
                tokens.add(new Token(Kind.FAULTY, "", why, first.at(), first.start()));
                return;
            }
            tokens.add(mark(Kind.DEDENT, first.at(), first.start()));
        }
    }

    private static Token mark(Kind type, Place at, int start) {
        return new Token(type, "", "", at, start);
    }
}
