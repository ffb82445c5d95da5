package fulcrum.web.view;

import fulcrum.analysis.live.Look;
import fulcrum.result.Result;
import java.util.Map;
import java.util.Optional;

/**
 * A result, and what the page shows around it.
 *
 * @param command gives the same result on the command line
 * @param look what the result tells of, if it is of a live run
 * @param cure the values that the result recommends, by their full paths
 */
public record Answer(Result result, String command, Optional<Look> look, Map<String, String> cure) {
    public static Answer of(Result result, String command) {
        return new Answer(result, command, Optional.empty(), Map.of());
    }

    public static Answer of(Look look, String command) {
        return new Answer(look.result(), command, Optional.of(look), Map.of());
    }
}
