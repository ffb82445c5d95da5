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
        int count = lanes.count(asking);
        if (count == 0) {
            lanes.setToZero(result.bits());
            return;
        }
        LaneBytes bytes = lanes.bytes();
        long[] marked = lanes.copy(asking, lanes.scratch(0));
        boolean fits = inputBits.length + result.bits().length < Long.SIZE - 1;
        byte[][] keys = new byte[fits ? LaneBytes.digitsFor(inputBits) : 0][];
        Arrays.setAll(keys, digit -> bytes.read(inputBits, digit, marked));
        // The answers take the keys' places, and any more that they need.
        byte[][] answers = new byte[LaneBytes.digitsFor(result.bits())][];
        Arrays.setAll(answers, digit -> digit < keys.length ? keys[digit] : bytes.read(new int[0], digit, marked));
        int[] places = bytes.list(marked);
        for (int i = 0; i < count; i++) {
            int place = places[i];
            long key = 1L << inputBits.length;
            for (int digit = 0; digit < keys.length; digit++) {
                key |= Byte.toUnsignedLong(keys[digit][place]) << (digit * Byte.SIZE);
            }
            long answer = fits ? cached(key, lanes, place) : answer(lanes, place);
            for (int digit = 0; digit < answers.length; digit++) {
                answers[digit][place] = (byte) (answer >>> (digit * Byte.SIZE));
            }
        }
        for (int digit = 0; digit < answers.length; digit++) {
            bytes.write(result.bits(), digit);
        }
        lanes.foldIfUniform(result.bits());
    }

    /** Only as many low digits as the result has are the answer. */
    private long cached(long key, Lanes lanes, int place) {
        int width = result.bits().length;
        int slot = Hashing.of(key, SLOT_BITS);
        long entry = cache.getOpaque(slot);
        if (entry >>> width != key) {
            entry = (key << width) | (answer(lanes, place) & ((1L << width) - 1));
            cache.setOpaque(slot, entry);
        }
        return entry;
    }

    private long answer(Lanes lanes, int place) {
        int lane = lanes.bytes().laneAt(place);
        long[] arguments = new long[inputs.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = inputs.get(i).inLane(lanes, lane / Long.SIZE, lane % Long.SIZE);
        }
        return function.applyAsLong(arguments) - result.offset();
    }
}
