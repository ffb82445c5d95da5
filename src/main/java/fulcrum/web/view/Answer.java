package fulcrum.web.view;

import fulcrum.analysis.live.Look;
import fulcrum.result.Result;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A result, and what the page shows around it.
 *
 * @param command gives the same result on the command line
 * @param look what the result tells of, if it is of a live run
 * @param cure the values that the result recommends, by their full paths
 * @param notes for the page only, beside the result's own
 */
public record Answer(Result result, String command, Optional<Look> look, Map<String, String> cure, List<String> notes) {
    public static Answer of(Result result, String command) {
        return new Answer(result, command, Optional.empty(), Map.of(), List.of());
    }

    public static Answer of(Look look, String command) {
        return new Answer(look.result(), command, Optional.of(look), Map.of(), List.of());
    }

    public Answer withNote(String note) {
        return new Answer(
                result,
                command,
                look,
                cure,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
