package fulcrum.engine.sample.lanes;

import fulcrum.engine.Hashing;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.function.ToLongFunction;

/**
 * Calls a function for each lane that asks: the slow way, for tables too large to be worth turning into gates. Few of a
 * large table's cases occur, so the latest answers are cached by the digits of their inputs.
 */
public final class LaneByLane implements Instruction {
    private static final int SLOT_BITS = 12;

    private final LaneNumber result;
    private final int asking;
    private final List<LaneNumber> inputs;
    private final ToLongFunction<long[]> function;
    private final int[] inputBits;

    /** An entry is a 1, the inputs' digits and the answer's, in one word, so that threads can share it. */
    private final AtomicLongArray cache = new AtomicLongArray(1 << SLOT_BITS);

    public LaneByLane(LaneNumber result, int asking, List<LaneNumber> inputs, ToLongFunction<long[]> function) {
        this.result = result;
        this.asking = asking;
        this.inputs = inputs;
        this.function = function;
        this.inputBits = inputs.stream()
                .flatMapToInt(input -> Arrays.stream(input.bits()))
                .toArray();
    }

    @Override
    public void run(Lanes lanes) {
        long[] asks = lanes.copy(asking, 0);
        int[] bits = result.bits();
        boolean fits = inputBits.length + bits.length < Long.SIZE - 1;
        long[] read = new long[inputBits.length];
        long[] written = new long[bits.length];
        for (int word = 0; word < lanes.words; word++) {
            for (int i = 0; i < read.length && asks[word] != 0; i++) {
                read[i] = lanes.plane(inputBits[i])[word];
            }
            Arrays.fill(written, 0);
            for (long left = asks[word]; left != 0; left &= left - 1) {
                int lane = Long.numberOfTrailingZeros(left);
                long answer = fits ? cached(read, lanes, word, lane) : answer(lanes, word, lane);
                for (int i = 0; i < bits.length; i++) {
                    written[i] |= (answer >>> i & 1) << lane;
                }
            }
            for (int i = 0; i < bits.length; i++) {
                lanes.plane(bits[i])[word] = written[i];
            }
        }
    }

    /** Only as many low digits as the result has are the answer. */
    private long cached(long[] read, Lanes lanes, int word, int lane) {
        long key = 1L << read.length;
        for (int i = 0; i < read.length; i++) {
            key |= (read[i] >>> lane & 1) << i;
        }
        int width = result.bits().length;
        int slot = Hashing.of(key, SLOT_BITS);
        long entry = cache.getOpaque(slot);
        if (entry >>> width != key) {
            entry = (key << width) | (answer(lanes, word, lane) & ((1L << width) - 1));
            cache.setOpaque(slot, entry);
        }
        return entry;
    }

    private long answer(Lanes lanes, int word, int lane) {
        long[] arguments = new long[inputs.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = inputs.get(i).inLane(lanes, word, lane);
        }
        return function.applyAsLong(arguments) - result.offset();
    }
}
