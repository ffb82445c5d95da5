package fulcrum.web.edit;

import java.util.List;
import java.util.Objects;

/** A scenario with what it includes written in, and its rules, so that nothing on disk or in the page can change it. */
public record Snapshot(String yaml, List<EditedRules> rules) {
    public Snapshot {
        Objects.requireNonNull(yaml);
        rules = List.copyOf(rules);
    }
}
