package fulcrum.web.desk;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * All that the page has done to a scenario. The server keeps none of it, so a request that is late or lost does no harm.
 *
 * @param typed the text, as it was when the user last typed in it
 * @param moved the values of the controls that were moved since, by their full paths, the latest last
 */
public record Edits(Original original, String typed, Map<String, String> moved) {
    public Edits {
        Objects.requireNonNull(original);
        Objects.requireNonNull(typed);
        moved.values().forEach(Objects::requireNonNull);
        moved = Collections.unmodifiableMap(new LinkedHashMap<>(moved));
    }
}
