package fulcrum.cli;

import fulcrum.scenario.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** A command line as people type or paste it. */
final class Arguments {
    private Arguments() {}

    /** With {@code help run} as {@code run --help}, and a word processor's dashes and quotes undone. */
    static String[] tidied(String... typed) {
        List<String> words = Stream.of(typed)
                .map(word -> word.replaceFirst("^(?:[–—]-?|-[–—])(?=\\p{Alpha}{2})", "--"))
                .map(word -> word.replaceFirst("^[“‘](.*)[”’]$", "$1"))
                .toList();
        String first = words.isEmpty() ? "help" : words.get(0).toLowerCase(Locale.ROOT);
        Stream<String> tidied = switch (first) {
            case "help" -> Stream.concat(words.stream().skip(1), Stream.of("--help"));
            case "version" -> Stream.of("--version");
            default -> words.stream();
        };
        return tidied.toArray(String[]::new);
    }

    /** Says what is wrong with the first word that the command has no place for. */
    static String explain(UnmatchedArgumentException mistake) {
        CommandSpec command = mistake.getCommandLine().getCommandSpec();
        String word = mistake.getUnmatched().get(0);
        if (mistake.isUnknownOption()) {
            String name = word.split("=", 2)[0];
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return command.name() + " has no option " + Words.quoted(name) + "."
                    + suggestion(Words.nearest(name, options));
        }
        if (command.parent() == null) {
            return "There is no command " + Words.quoted(word) + "."
                    + suggestion(Words.nearest(word, command.subcommands().keySet()));
        }
        return command.name() + " has no place for " + Words.quoted(word)
                + ". Put quotes around a value that has spaces, and repeat an option for each further value.";
    }

    private static String suggestion(Optional<String> nearest) {
        return nearest.map(word -> " Did you mean " + word + "?").orElse("");
    }
}
