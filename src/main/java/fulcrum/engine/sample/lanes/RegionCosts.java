package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * What one block's regions have cost so far, in words put through a gate, from which they judge whether to pack. It
 * starts afresh with each block, so that a block's luck does not depend on which thread played what before.
 */
final class RegionCosts {
    private long[] lapCosts = new long[0];
    private long[] laps = new long[0];

    void reset() {
        Arrays.fill(lapCosts, 0);
        Arrays.fill(laps, 0);
    }

    /** In gates, or 0 if the region has played no lap. */
    long lapCost(int region) {
        makeRoom(region);
        return lapCosts[region];
    }

    void noteLapCost(int region, long gates) {
        lapCosts[region] = lapCosts[region] == 0 ? gates : (lapCosts[region] + gates) / 2;
    }

    /** How many laps the region took the last time, or 0. */
    long laps(int region) {
        return laps[region];
    }

    void noteLaps(int region, long played) {
        laps[region] = played;
    }

    private void makeRoom(int region) {
        if (region >= laps.length) {
            lapCosts = Arrays.copyOf(lapCosts, region * 2 + 16);
            laps = Arrays.copyOf(laps, lapCosts.length);
        }
    }
}
