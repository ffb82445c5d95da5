package fulcrum.language;

/**
 * One word or sign of a text.
 *
 * @param key what it is compared by: a name's {@linkplain Words#key key}, or a sign's plain spelling
 * @param start where it begins in the whole text
 */
record Token(Kind type, String text, String key, Place at, int start) {
    enum Kind {
        NAME,
        NUMBER,
        DICE,
        QUOTED,
        SIGN,
        /** A line of a Markdown table. */
        ROW,
        /** Text that is no token. Its key says why. */
        FAULTY,
        NEWLINE,
        INDENT,
        DEDENT,
        END
    }

    boolean is(String wordOrSign) {
        return (type == Kind.NAME || type == Kind.SIGN) && key.equals(wordOrSign);
    }

    boolean endsLine() {
        return type == Kind.NEWLINE || type == Kind.END;
    }

    int end() {
        return start + text.length();
    }
}
