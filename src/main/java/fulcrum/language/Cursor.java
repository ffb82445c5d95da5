package fulcrum.language;

import fulcrum.language.Token.Kind;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The parsers' position among the tokens. */
final class Cursor {
    private final List<Token> tokens;
    private int position;
    private int depth;

    /** The last token is the end. */
    Cursor(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** Over one line of text that was typed at this place. */
    static Cursor over(String text, Place at, @Nullable Predicate<String> known) {
        List<Token> tokens = new Lexer(text, at, 0, known).tokens();
        tokens.add(new Token(Kind.END, "", "", at.shifted(text.stripTrailing().length()), text.length()));
        return new Cursor(tokens);
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return tokens.get(Math.max(0, Math.min(position + ahead, tokens.size() - 1)));
    }

    Token next() {
        Token token = peek();
        position = Math.min(position + 1, tokens.size() - 1);
        return token;
    }

    int position() {
        return position;
    }

    /** Takes names with dots between them. */
    Expr.Name path() {
        int from = position;
        Place at = peek().at();
        do {
            name("a name");
        } while (accept("."));
        String text = textSince(from);
        return new Expr.Name(at, Words.key(text), text);
    }

    /** The text from that position to here, on one line and without comments. */
    String textSince(int from) {
        StringBuilder text = new StringBuilder();
        for (int i = from; i < position; i++) {
            boolean apart =
                    i > from && tokens.get(i).start() > tokens.get(i - 1).end();
            text.append(apart ? " " : "").append(tokens.get(i).text());
        }
        return text.toString();
    }

    boolean at(Kind type) {
        return peek().type() == type;
    }

    boolean accept(String wordOrSign) {
        return peek().is(wordOrSign) && next().is(wordOrSign);
    }

    boolean accept(Kind type) {
        return at(type) && next().type() == type;
    }

    void expect(String wordOrSign) {
        if (!accept(wordOrSign)) {
            throw unexpected(Words.quoted(wordOrSign));
        }
    }

    /** @param what as a message asks for it: "the rule's name" */
    Expr.Name name(String what) {
        if (at(Kind.DICE)) {
            throw new SourceError(peek().at(), Words.quoted(peek().text()) + " reads as dice. Choose another name.");
        }
        if (!at(Kind.NAME)) {
            throw unexpected(what);
        }
        Token token = next();
        return new Expr.Name(token.at(), token.key(), token.text());
    }

    void endLine() {
        if (!at(Kind.END) && !accept(Kind.NEWLINE)) {
            throw unexpected("the end of the line");
        }
    }

    /** Moves to the end of the line, after a mistake in it. */
    void skipRestOfLine() {
        while (!peek().endsLine()) {
            next();
        }
    }

    /** Moves past the rest of the line, and any block under it. */
    void skipStatement() {
        skipRestOfLine();
        next();
        if (at(Kind.INDENT)) {
            skipBlock();
        }
    }

    void skipBlock() {
        int open = 0;
        do {
            open += at(Kind.INDENT) ? 1 : at(Kind.DEDENT) ? -1 : 0;
            next();
        } while (open > 0 && !at(Kind.END));
    }

    <T> T nested(Supplier<T> inner) {
        if (depth == Limits.NESTING) {
            throw new SourceError(
                    peek().at(), "this is nested more than " + Limits.NESTING + " deep, which is the limit.");
        }
        depth++;
        try {
            return inner.get();
        } finally {
            depth--;
        }
    }

    SourceError unexpected(String wanted) {
        Token found = peek();
        if (found.type() == Kind.FAULTY) {
            return new SourceError(found.at(), found.key());
        }
        return new SourceError(
                found.at(),
                Habits.at(this)
                        .orElse("expected " + wanted + ", but "
                                + (found.endsLine() ? "the line ends." : "found " + Words.quoted(found.text()) + ".")));
    }
}
