package fulcrum.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One Markdown page of the manual. */
record ManualPage(Path file, String text) {
    private static final Pattern BLOCK = Pattern.compile("^```(\\w*)\\R(.*?)^```", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern COMMAND =
            Pattern.compile("^(?:\\$ )?(?:\\./fulcrum|fulcrum|java -jar \\S*fulcrum\\.jar) (.*)$", Pattern.MULTILINE);
    private static final Pattern FILE = Pattern.compile("\\A# (\\S+\\.(?:yaml|rules))\\R");
    private static final Pattern WORD = Pattern.compile("(?:'[^']*'|\"[^\"]*\"|\\S)+");

    record Block(String language, String text) {
        /** The name in a first line such as {@code # pig.rules}. */
        Optional<String> file() {
            return found(FILE, text).map(line -> line.group(1)).findFirst();
        }

        /** The arguments of each Fulcrum command in it, up to any comment, pipe or redirection. */
        List<List<String>> commands() {
            return found(COMMAND, text.replace("\\\n", " "))
                    .map(command -> found(WORD, command.group(1))
                            .map(MatchResult::group)
                            .takeWhile(word -> !word.matches("[#|>].*"))
                            .map(word -> word.replaceAll("'([^']*)'|\"([^\"]*)\"", "$1$2"))
                            .toList())
                    .toList();
        }

        /** What a transcript shows its command printing. A line of dots stands for lines left out. */
        List<String> output() {
            return language.equals("console")
                    ? text.replace("\\\n", " ")
                            .lines()
                            .filter(line -> !line.startsWith("$ ") && !line.matches("\\s*(\\.\\.\\.)?"))
                            .toList()
                    : List.of();
        }
    }

    static ManualPage read(Path file) {
        try {
            return new ManualPage(file, Files.readString(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Or just those whose paths hold a match for {@code -Dpages}. */
    static List<ManualPage> all() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("docs"))) {
            return Stream.concat(Stream.of(Path.of("README.md")), docs.sorted())
                    .filter(file -> file.toString().endsWith(".md"))
                    .filter(file -> Pattern.compile(System.getProperty("pages", ""))
                            .matcher(file.toString())
                            .find())
                    .map(ManualPage::read)
                    .toList();
        }
    }

    List<Block> blocks() {
        return found(BLOCK, text)
                .map(block -> new Block(block.group(1), block.group(2)))
                .toList();
    }

    String first(String language) {
        return blocks().stream()
                .filter(block -> block.language().equals(language))
                .findFirst()
                .orElseThrow()
                .text();
    }

    /** The targets of its links and images, other than those on the web. */
    List<String> links() {
        return found(Pattern.compile("]\\(([^):]+)\\)"), prose().replaceAll("`[^`]*`", ""))
                .map(link -> link.group(1))
                .toList();
    }

    /** Its headings, as a code host names them in links. */
    List<String> anchors() {
        return found(Pattern.compile("^#+ (.*)$", Pattern.MULTILINE), prose())
                .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
                .map(heading -> heading.replaceAll("[^\\w -]", "").replace(' ', '-'))
                .toList();
    }

    private String prose() {
        return BLOCK.matcher(text).replaceAll("");
    }

    private static Stream<MatchResult> found(Pattern pattern, String text) {
        return pattern.matcher(text).results();
    }

    @Override
    public String toString() {
        return file.toString();
    }
}
