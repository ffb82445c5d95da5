package fulcrum.engine.sample.lanes;

import java.util.List;
import java.util.function.LongPredicate;

/** A loop, or a branch as a loop of one lap. It is skipped when no lane is busy, and packed when few are. */
public final class Laps implements Instruction {
    /**
     * Plane numbers.
     *
     * @param busy marks the lanes that play the next lap
     * @param swaps pairs that change places after a lap: a carried plane, and its next value
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Planes(int busy, int[] read, int[] written, int[] swaps) {}

    // In gates, measured.
    private static final int COST_TO_PLAN = 45;
    private static final int COST_TO_MOVE_A_PLANE = 9;
    private static final int FEWEST_WORDS_TO_PACK = 12;

    private final Instruction[] body;
    private final Planes planes;
    private final LongPredicate allowsMoreThan;
    private final long gatesAhead;

    /** @param gatesAhead roughly how many gates a lane that is busy now has yet to pass here */
    public Laps(List<Instruction> body, Planes planes, LongPredicate allowsMoreThan, long gatesAhead) {
        this.body = body.toArray(Instruction[]::new);
        this.planes = planes;
        this.allowsMoreThan = allowsMoreThan;
        this.gatesAhead = gatesAhead;
    }

    @Override
    public void run(Lanes lanes) {
        play(lanes, 0);
    }

    private void play(Lanes lanes, long played) {
        for (long laps = played; allowsMoreThan.test(laps); laps++) {
            long[] busy = lanes.planes[planes.busy()];
            int count = lanes.count(busy);
            if (count == 0) {
                return;
            }
            if (paysToPack(lanes.words, Lanes.wordsFor(count))) {
                Packing packing = lanes.packing();
                play(packing.pack(busy, planes.read()), laps);
                packing.unpack(busy, planes.written());
                return;
            }
            for (Instruction instruction : body) {
                instruction.run(lanes);
            }
            swap(lanes.planes, planes.swaps());
        }
    }

    private boolean paysToPack(int words, int packed) {
        long cost = COST_TO_PLAN + (long) COST_TO_MOVE_A_PLANE * (planes.read().length + planes.written().length);
        return words >= FEWEST_WORDS_TO_PACK
                && packed <= Packing.mostWords(words)
                && gatesAhead * (words - packed) > cost * (words + FEWEST_WORDS_TO_PACK);
    }

    private static void swap(long[][] planes, int[] pairs) {
        for (int i = 0; i < pairs.length; i += 2) {
            long[] old = planes[pairs[i]];
            planes[pairs[i]] = planes[pairs[i + 1]];
            planes[pairs[i + 1]] = old;
        }
    }
}
