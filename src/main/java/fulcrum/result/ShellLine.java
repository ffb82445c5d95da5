package fulcrum.result;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Fulcrum command for the user to paste into a shell. */
public final class ShellLine {
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./:,=%+-]+");

    private ShellLine() {}

    /** From the words that follow {@code fulcrum}. */
    public static String of(List<String> words) {
        return words.stream().map(ShellLine::quoted).collect(joining(" ", quoted(program()) + " ", ""));
    }

    /** The launcher says how it was called, as {@code ./fulcrum} say. */
    private static String program() {
        return program(System.getProperty("fulcrum.command", "fulcrum"), Objects.toString(System.getenv("PATH"), ""));
    }

    /** A shell gives the whole path of a program that it found on the search path, where the user typed only its name. */
    static String program(String called, String searchPath) {
        int slash = called.lastIndexOf('/');
        boolean found = called.startsWith("/")
                && Stream.of(searchPath.split(":"))
                        .anyMatch(folder -> folder.replaceFirst("/+$", "").equals(called.substring(0, slash)));
        return found ? called.substring(slash + 1) : called;
    }

    public static String quoted(String word) {
        return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
