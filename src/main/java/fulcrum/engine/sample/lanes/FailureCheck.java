package fulcrum.engine.sample.lanes;

import java.util.function.LongFunction;

/** Stops the run if any lane is marked. The failure is made from the number in the first such lane. */
public record FailureCheck(int marked, LaneNumber number, LongFunction<RuntimeException> failure)
        implements Instruction {
    @Override
    public void run(Lanes lanes) {
        if (lanes.count(marked) == 0) {
            return;
        }
        long[] plane = lanes.plane(marked);
        long inversion = lanes.inversion(marked);
        int word = 0;
        while (plane[word] == inversion) {
            word++;
        }
        throw failure.apply(number.inLane(lanes, word, Long.numberOfTrailingZeros(plane[word] ^ inversion)));
    }
}
