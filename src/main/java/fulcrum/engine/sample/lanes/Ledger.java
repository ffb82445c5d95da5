package fulcrum.engine.sample.lanes;

import fulcrum.engine.Counts;
import java.util.List;
import java.util.stream.Stream;

/** All that one thread has counted. Its size does not depend on the number of trials. */
public final class Ledger {
    final long[] bitCounts;
    private final List<Counts> observed;
    long trials;

    public Ledger(int bitCounts, int observations) {
        this.bitCounts = new long[bitCounts];
        this.observed = Stream.generate(Counts::new).limit(observations).toList();
    }

    public long trials() {
        return trials;
    }

    public Counts observed(int observation) {
        return observed.get(observation);
    }

    public Ledger add(Ledger other) {
        trials += other.trials;
        for (int i = 0; i < bitCounts.length; i++) {
            bitCounts[i] += other.bitCounts[i];
        }
        for (int i = 0; i < observed.size(); i++) {
            observed.get(i).addAll(other.observed.get(i));
        }
        return this;
    }
}
