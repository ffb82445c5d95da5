package fulcrum.web;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.cli.Console;
import fulcrum.cli.Fulcrum;
import fulcrum.web.edit.Edits;
import fulcrum.web.edit.Move;
import fulcrum.web.edit.Original;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The scenario that the workbench's tests work on, and the command line to hold it against. */
public final class Duel {
    public static final String NAME = "duel.yaml";
    public static final String TEXT = """
            # A comment that must survive.
            game: balance-of-power
            title: A duel
            trials: 150000

            characters:
              brogan:
                attributes: {physical: 4, mental: 2}   # and this one
                convictions: 1
              knight: {attributes: {physical: 5}}

            conflicts:
              - {attribute: physical, sides: [brogan, knight]}
            """;
    public static final String PHYSICAL = "characters.brogan.attributes.physical";

    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private Duel() {}

    public static Path write(Path folder) throws IOException {
        return Files.writeString(folder.resolve(NAME), TEXT);
    }

    public static Edits moved(Map<String, String> moved) {
        return new Edits(
                new Original(NAME, TEXT, null),
                TEXT,
                moved.entrySet().stream()
                        .map(move -> new Move(move.getKey(), move.getValue(), null))
                        .toList());
    }

    public static Edits typed(String text) {
        return new Edits(new Original(NAME, TEXT, null), text, List.of());
    }

    /** What a line that starts with {@code fulcrum} prints. */
    public static String output(String command) {
        String[] arguments = WORD.matcher(command)
                .results()
                .skip(1)
                .map(word -> word.group(1) == null ? word.group(2) : word.group(1))
                .toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        assertThat(Fulcrum.run(Console.plain(out, err), arguments))
                .as("%s", err)
                .isLessThan(2);
        return out.toString();
    }
}
