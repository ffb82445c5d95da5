package fulcrum.game;

import fulcrum.scenario.Source;
import java.util.Locale;

/** Makes a game from a designer's file. The one implementation is found through {@link java.util.ServiceLoader}. */
public interface GameReader {
    /** What the name of such a file ends in. */
    String SUFFIX = ".rules";

    /** Throws a {@link fulcrum.input.Refusal} with every mistake, unless the file is sound. */
    Game read(Source source);

    static boolean reads(String file) {
        return file.toLowerCase(Locale.ROOT).matches(".*\\.rules(\\.txt)?");
    }
}
