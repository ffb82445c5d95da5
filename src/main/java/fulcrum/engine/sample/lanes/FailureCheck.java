package fulcrum.engine.sample.lanes;

import java.util.function.LongFunction;

/** Stops the run if any lane is marked. The failure is made from the number in the first such lane. */
public record FailureCheck(int marked, LaneNumber number, LongFunction<RuntimeException> failure)
        implements Instruction {
    @Override
    public void run(Lanes lanes) {
        long[] plane = lanes.plane(marked);
        long inversion = Operand.inversion(marked);
        if (!isAnySet(plane, inversion, lanes.words)) {
            return;
        }
        int word = 0;
        while (plane[word] == inversion) {
            word++;
        }
        throw failure.apply(number.inLane(lanes, word, Long.numberOfTrailingZeros(plane[word] ^ inversion)));
    }

    private static boolean isAnySet(long[] plane, long inversion, int words) {
        long any = 0;
        for (int i = 0; i < words; i++) {
            any |= plane[i] ^ inversion;
        }
        return any != 0;
    }
}
