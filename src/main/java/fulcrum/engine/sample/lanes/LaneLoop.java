package fulcrum.engine.sample.lanes;

import java.util.List;
import java.util.function.LongPredicate;

/** A loop, or a branch as a loop of one lap. It is skipped when no lane is busy, and packed when few are. */
public final class LaneLoop implements Instruction {
    /**
     * The registers that it shares with what is around it.
     *
     * @param busy marks the lanes that play the next lap
     * @param carried after each lap, these take the values of {@code next}
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Operands(int busy, int[] read, int[] written, int[] carried, int[] next) {}

    /**
     * What a lap is thought to cost, in gates.
     *
     * @param region its number, among those of the program
     * @param tasks of all but its gates and the regions within it, which count their own work
     * @param likely of everything, until a lap has been played
     */
    public record Cost(int region, long tasks, long likely, boolean loops) {}

    /** In gates, measured. */
    private static final int COST_TO_COUNT = 3;

    private static final int FEWEST_WORDS_TO_PACK = 24;

    /** A guess at how many more laps a loop will play, until it has been seen to end. */
    private static final int LAPS_AHEAD = 4;

    private final Instruction[] body;
    private final Operands operands;
    private final LongPredicate allowsMoreThan;
    private final Cost cost;

    public LaneLoop(List<Instruction> body, Operands operands, LongPredicate allowsMoreThan, Cost cost) {
        this.body = body.toArray(Instruction[]::new);
        this.operands = operands;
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
            int count = lanes.count(operands.busy());
            if (count == 0) {
                break;
            }
            int packed = Lanes.wordsFor(count);
            long lapCost = costs.lapCost(cost.region());
            long waste = (lapCost > 0 ? lapCost : cost.likely()) * (lanes.words - packed);
            wasted += waste;
            if (lanes.words >= FEWEST_WORDS_TO_PACK && packed <= Packing.mostWords(lanes.words)) {
                long ahead = cost.loops() ? Math.max(costs.laps(cost.region()) - laps, LAPS_AHEAD) : 1;
                long toPack = Packing.cost(lanes, count, operands.read(), operands.written());
                if (waste * ahead > toPack && wasted + Math.min(ahead - 1, 2) * waste > toPack) {
                    lanes.work += toPack;
                    Packing packing = lanes.packing();
                    play(packing.pack(operands.busy(), count, operands.read()), laps);
                    packing.unpack(operands.written());
                    return;
                }
            }
            long before = lanes.work;
            lanes.work += (cost.tasks() + COST_TO_COUNT) * lanes.words;
            for (Instruction instruction : body) {
                instruction.run(lanes);
            }
            costs.noteLapCost(cost.region(), (lanes.work - before) / lanes.words);
            lanes.registers.assignAll(operands.carried(), operands.next());
        }
        if (cost.loops() && laps > 0) {
            costs.noteLaps(cost.region(), laps);
        }
    }
}
