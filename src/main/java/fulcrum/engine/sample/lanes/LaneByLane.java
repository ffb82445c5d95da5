package fulcrum.engine.sample.lanes;

import java.util.List;
import java.util.function.ToLongFunction;

/** Calls a function for each lane that asks: the slow way, for tables too large to be worth turning into gates. */
public record LaneByLane(LaneNumber result, int asking, List<LaneNumber> inputs, ToLongFunction<long[]> function)
        implements Instruction {
    @Override
    public void run(Lanes lanes) {
        long[] arguments = new long[inputs.size()];
        long[] asks = lanes.copy(asking, 0);
        int[] bits = result.bits();
        for (int word = 0; word < lanes.words; word++) {
            for (int bit : bits) {
                lanes.plane(bit)[word] = 0;
            }
            for (long left = asks[word]; left != 0; left &= left - 1) {
                int lane = Long.numberOfTrailingZeros(left);
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = inputs.get(i).inLane(lanes, word, lane);
                }
                long answer = function.applyAsLong(arguments) - result.offset();
                for (int i = 0; i < bits.length; i++) {
                    lanes.plane(bits[i])[word] |= (answer >>> i & 1) << lane;
                }
            }
        }
    }
}
