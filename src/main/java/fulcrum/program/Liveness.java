package fulcrum.program;

import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Which steps can reach a metric, or a step that counts for its own sake. */
final class Liveness {
    private final BitSet read = new BitSet();
    private final Set<Step> needed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final IdentityHashMap<List<Step>, List<Step>> kept = new IdentityHashMap<>();
    private final Predicate<Step> counts;

    Liveness(Program program, Predicate<Step> counts) {
        this.counts = counts;
        program.metrics().forEach(metric -> need(metric.numerator()));
        for (int before = -1; before < read.cardinality(); ) {
            before = read.cardinality();
            trace(program.steps());
        }
    }

    boolean isNeeded(Step step) {
        return needed.contains(step);
    }

    /** Those of these steps that are needed. */
    List<Step> neededAmong(List<Step> steps) {
        return kept.computeIfAbsent(
                steps, all -> all.stream().filter(needed::contains).toList());
    }

    private boolean trace(List<Step> steps) {
        boolean any = false;
        for (int i = steps.size() - 1; i >= 0; i--) {
            Step step = steps.get(i);
            Amount written = step.written();
            if (trace(step.body()) || (written != null && read.get(written.slot())) || counts.test(step)) {
                any = true;
                if (needed.add(step)) {
                    step.reads().forEach(this::need);
                }
            }
        }
        return any;
    }

    private void need(Amount amount) {
        if (amount.slot() >= 0) {
            read.set(amount.slot());
        }
    }
}
