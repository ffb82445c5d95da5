package fulcrum.web.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A scenario or a rules file as it was opened, or last saved.
 *
 * @param name of its file, without the folder
 * @param game that it ships with, unless it is one of the user's own files
 */
public record Original(String name, String text, @Nullable String game) {
    public Original {
        Objects.requireNonNull(name);
        Objects.requireNonNull(text);
    }
}
