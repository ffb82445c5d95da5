package fulcrum.engine.sample.lanes;

import java.util.List;
import java.util.function.LongPredicate;

/** A loop, or a branch as a loop of one lap. It is skipped when no lane is busy, and packed when few are. */
public final class LaneLoop implements Instruction {
    /**
     * Plane numbers.
     *
     * @param busy marks the lanes that play the next lap
     * @param swaps pairs that change places after a lap: a carried plane, and its next value
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Planes(int busy, int[] read, int[] written, int[] swaps) {}

    /**
     * What a region is thought to cost, in gates.
     *
     * @param region its number, among those of the program
     * @param own of a lap, leaving out the regions within it
     * @param most of a lap, if none of those is skipped or packed
     */
    public record Cost(int region, long own, long most, boolean loops) {}

    // In gates, measured.
    private static final int COST_TO_PLAN = 30;
    private static final int COST_TO_MOVE_A_PLANE = 14;
    private static final int COST_TO_COUNT = 3;

    private static final int FEWEST_WORDS_TO_PACK = 24;

    /** A guess at how many more laps a loop will play, until it has been seen to end. */
    private static final int LAPS_AHEAD = 4;

    private final Instruction[] body;
    private final Planes planes;
    private final LongPredicate allowsMoreThan;
    private final Cost cost;

    public LaneLoop(List<Instruction> body, Planes planes, LongPredicate allowsMoreThan, Cost cost) {
        this.body = body.toArray(Instruction[]::new);
        this.planes = planes;
        this.allowsMoreThan = allowsMoreThan;
        this.cost = cost;
    }

    @Override
    public void run(Lanes lanes) {
        play(lanes, 0);
    }

    /** Packs once the idle lanes have cost about as much as packing would, which is never far from the best time. */
    private void play(Lanes lanes, long played) {
        RegionCosts costs = lanes.costs;
        long wasted = 0;
        long laps = played;
        for (; allowsMoreThan.test(laps); laps++) {
            long[] busy = lanes.planes[planes.busy()];
            int count = lanes.count(busy);
            if (count == 0) {
                break;
            }
            int packed = Lanes.wordsFor(count);
            long lapCost = costs.lapCost(cost.region());
            long waste = (lapCost > 0 ? lapCost : (cost.own() + cost.most()) / 2) * (lanes.words - packed);
            long ahead = cost.loops() ? Math.max(costs.laps(cost.region()) - laps, LAPS_AHEAD) : 1;
            long toPack =
                    (COST_TO_PLAN + (long) COST_TO_MOVE_A_PLANE * (planes.read().length + planes.written().length))
                            * (lanes.words + FEWEST_WORDS_TO_PACK);
            wasted += waste;
            if (lanes.words >= FEWEST_WORDS_TO_PACK
                    && packed <= Packing.mostWords(lanes.words)
                    && waste * ahead > toPack
                    && wasted + Math.min(ahead - 1, 2) * waste > toPack) {
                costs.total += toPack;
                Packing packing = lanes.packing();
                play(packing.pack(busy, planes.read()), laps);
                packing.unpack(busy, planes.written());
                return;
            }
            long before = costs.total;
            costs.total += (cost.own() + COST_TO_COUNT) * lanes.words;
            for (Instruction instruction : body) {
                instruction.run(lanes);
            }
            costs.noteLapCost(cost.region(), (costs.total - before) / lanes.words);
            swap(lanes.planes, planes.swaps());
        }
        if (cost.loops() && laps > 0) {
            costs.noteLaps(cost.region(), laps);
        }
    }

    private static void swap(long[][] planes, int[] pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            long[] old = planes[pairs[i]];
            planes[pairs[i]] = planes[pairs[i + 1]];
            planes[pairs[i + 1]] = old;
        }
    }
}
