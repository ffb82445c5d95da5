package fulcrum.result;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** A Fulcrum command for the user to paste into a shell. */
public final class ShellLine {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:,=%+-]+");

    private ShellLine() {}

    /** From the words that follow {@code fulcrum}. */
    public static String of(List<String> words) {
        return words.stream().map(ShellLine::quoted).collect(joining(" ", "fulcrum ", ""));
    }

    public static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
