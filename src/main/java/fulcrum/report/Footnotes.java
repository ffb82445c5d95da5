package fulcrum.report;

import static java.util.stream.Collectors.joining;

import fulcrum.result.Provenance;
import java.util.ArrayList;
import java.util.List;

/** A result's provenance in words. */
public final class Footnotes {
    private Footnotes() {}

    public static List<String> of(Provenance provenance) {
        List<String> lines = new ArrayList<>();
        if (provenance.basis() instanceof Provenance.Sampled sampled && sampled.trials() > 1) {
            lines.add(provenance.method() + " ± marks a 95% interval.");
        } else if (!provenance.method().isEmpty()) {
            lines.add(provenance.method());
        }
        if (!provenance.changes().isEmpty()) {
            lines.add("Changed from the file: " + String.join(", ", provenance.changes()) + ".");
        }
        if (!provenance.rulings().isEmpty()) {
            lines.add(provenance.rulings().stream()
                    .map(ruling -> ruling.name() + "=" + ruling.value() + (ruling.changed() ? " (changed)" : ""))
                    .collect(joining(", ", "Rulings, where the written rules leave a gap: ", ".")));
        }
        return lines;
    }
}
