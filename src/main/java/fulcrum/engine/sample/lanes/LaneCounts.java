package fulcrum.engine.sample.lanes;

import fulcrum.engine.Counts;
import java.util.List;
import java.util.stream.Stream;

/** All that one thread has counted. Its size does not depend on the number of trials. */
public final class LaneCounts {
    /** Which line of a strategy fired is observed at every decision, too often for a map. */
    private static final int SMALL = 16;

    final long[] bitCounts;
    private final long[] ofSmallValues;
    private final List<Counts> observed;
    long trials;

    public LaneCounts(int bitCounts, int observations) {
        this.bitCounts = new long[bitCounts];
        this.ofSmallValues = new long[observations * SMALL];
        this.observed = Stream.generate(Counts::new).limit(observations).toList();
    }

    public long trials() {
        return trials;
    }

    public Counts observed(int observation) {
        Counts counts = new Counts();
        counts.addAll(observed.get(observation));
        for (int value = 0; value < SMALL; value++) {
            if (ofSmallValues[observation * SMALL + value] > 0) {
                counts.add(new Counts.Cell(0, value), (double) ofSmallValues[observation * SMALL + value]);
            }
        }
        return counts;
    }

    void observe(int observation, long at, long value, int count) {
        if (at == 0 && value >= 0 && value < SMALL) {
            ofSmallValues[observation * SMALL + (int) value] += count;
        } else {
            observed.get(observation).add(new Counts.Cell(at, value), count);
        }
    }

    public LaneCounts add(LaneCounts other) {
        trials += other.trials;
        for (int i = 0; i < bitCounts.length; i++) {
            bitCounts[i] += other.bitCounts[i];
        }
        for (int i = 0; i < observed.size(); i++) {
            observed.get(i).addAll(other.observed(i));
        }
        return this;
    }
}
