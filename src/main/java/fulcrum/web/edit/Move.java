package fulcrum.web.edit;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A value that was set with a control.
 *
 * @param path in full
 * @param value empty to leave the value out of the file
 * @param over what the text held here, if the user has typed in it since. A value typed later wins over the move.
 */
public record Move(String path, String value, @Nullable String over) {
    public Move {
        Objects.requireNonNull(path);
        Objects.requireNonNull(value);
    }
}
