package fulcrum.strategy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A priority list for each decision, with all that it extends filled in. */
public record Strategy(String name, String description, Map<Decision, List<Line>> lists) {
    public List<Line> lines(Decision decision) {
        return lists.getOrDefault(decision, List.of());
    }

    /** Whether any line for this decision names the action. */
    public boolean names(Decision decision, Action action) {
        for (Line line : lines(decision)) {
            if (line.action().equals(action)) {
                return true;
            }
        }
        return false;
    }

    /** Its lines for the decision as they were typed, then the default. */
    public List<String> texts(Decision decision) {
        String fallback =
                decision.defaults().stream().map(Action::name).collect(Collectors.joining(" or ", "(default: ", ")"));
        return Stream.concat(lines(decision).stream().map(Line::text), Stream.of(fallback))
                .toList();
    }
}
