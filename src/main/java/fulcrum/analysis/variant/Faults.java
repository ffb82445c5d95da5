package fulcrum.analysis.variant;

import fulcrum.input.Refusal;
import fulcrum.result.Cell;
import fulcrum.result.Numbers;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The variants of a job that are not valid scenarios, gathered by what is wrong with them. */
public final class Faults {
    private static final int MOST_TOLD = 5;

    private final Map<String, List<String>> byReason = new LinkedHashMap<>();
    private int count;

    /** Keeps the outcome only if it is invalid. */
    public void add(Supplier<String> label, Outcome<?> outcome) {
        outcome.fault().ifPresent(reason -> {
            byReason.computeIfAbsent(reason, unused -> new ArrayList<>()).add(label.get());
            count++;
        });
    }

    public int count() {
        return count;
    }

    /** A line for each of the first few reasons. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        byReason.entrySet().stream()
                .limit(MOST_TOLD)
                .forEach(fault -> notes.add(note(fault.getKey(), fault.getValue())));
        int untold =
                byReason.values().stream().skip(MOST_TOLD).mapToInt(List::size).sum();
        if (untold > 0) {
            notes.add("Invalid for other reasons: " + Numbers.count(untold, "more variant") + ".");
        }
        return notes;
    }

    /** For a job in which nothing at all could be measured. */
    public Refusal refusal() {
        return new Refusal(String.join("\n", notes()) + "\nThat leaves nothing to measure.");
    }

    /** Every one of them, for a page and for JSON. */
    public Section section() {
        ResultTable.Builder table = ResultTable.titled("Not valid scenarios", "Variant", "Why");
        byReason.forEach((reason, labels) -> labels.forEach(label -> table.row(Cell.text(label), Cell.text(reason))));
        return new Section(
                "Not valid scenarios",
                count == 0 ? List.of() : List.of(table.build().asDetail()));
    }

    private static String note(String reason, List<String> labels) {
        String which = labels.size() == 1
                ? labels.get(0) + " is not a valid scenario"
                : labels.get(0) + " and " + (labels.size() - 1) + " more are not valid scenarios";
        return which + ": " + reason;
    }
}
