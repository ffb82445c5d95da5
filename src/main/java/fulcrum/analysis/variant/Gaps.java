package fulcrum.analysis.variant;

import fulcrum.game.Measured;
import fulcrum.result.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The variants that were played but lack a metric, gathered by what is shown for them instead. */
public final class Gaps {
    private static final int MOST_TOLD = 5;

    private final Measured asked;
    private final Map<Measured, List<String>> byStandIn = new LinkedHashMap<>();
    private final List<String> leftOut = new ArrayList<>();

    public Gaps(Measured asked) {
        this.asked = asked;
    }

    /** @param shown what the variant answers with: see {@link Headline#inVariant} */
    public void add(Supplier<String> label, VariantEstimates reading, Measured shown) {
        if (reading.find(shown).isEmpty()) {
            leftOut.add(label.get());
        } else if (!shown.equals(asked)) {
            byStandIn.computeIfAbsent(shown, unused -> new ArrayList<>()).add(label.get());
        }
    }

    public boolean hasStandIns() {
        return !byStandIn.isEmpty();
    }

    /** What the figures shown have in common. */
    public String name() {
        return hasStandIns() ? Headline.OF_SEVERAL : asked.name();
    }

    /** To follow the sentence that sums up the rest; empty if all have a figure. */
    public String leftOut() {
        return leftOut.isEmpty()
                ? ""
                : " " + lack(leftOut) + ", and " + (leftOut.size() == 1 ? "is" : "are") + " left out.";
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        byStandIn.entrySet().stream()
                .limit(MOST_TOLD)
                .forEach(gap ->
                        notes.add(lack(gap.getValue()) + ", so " + gap.getKey().name() + " stands in."));
        if (byStandIn.size() > MOST_TOLD) {
            notes.add("So do the scores of " + Numbers.count(byStandIn.size() - MOST_TOLD, "more character") + ".");
        }
        return notes;
    }

    private String lack(List<String> labels) {
        return labels.get(0) + (labels.size() == 1 ? " has" : " and " + Numbers.count(labels.size() - 1) + " more have")
                + " no " + asked.name();
    }
}
