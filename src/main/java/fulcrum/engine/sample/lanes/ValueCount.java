package fulcrum.engine.sample.lanes;

/** Counts the lanes that hold each value, by halving them on one bit after another. Empty halves cost nothing more. */
public record ValueCount(int observation, int present, LaneNumber at, LaneNumber value) implements Instruction {
    @Override
    public void run(Lanes lanes) {
        int bits = at.bits().length + value.bits().length;
        int count = bits == 0 ? lanes.count(present) : lanes.count(lanes.copy(present, bits));
        divide(lanes, bits, count, at.offset(), value.offset());
    }

    /** The lanes in question are in the scratch plane numbered {@code bitsLeft}. */
    private void divide(Lanes lanes, int bitsLeft, int count, long atSoFar, long valueSoFar) {
        if (count == 0) {
            return;
        }
        if (bitsLeft == 0) {
            lanes.counters.observe(observation, atSoFar, valueSoFar, count);
            return;
        }
        int bit = bitsLeft - 1;
        int atBit = bit - value.bits().length;
        int operand = atBit >= 0 ? at.bits()[atBit] : value.bits()[bit];
        long[] whole = lanes.scratch(bitsLeft);
        if (bit == 0) {
            // The last halves need only be counted.
            int ones = lanes.countBoth(whole, operand);
            divide(lanes, 0, ones, atSoFar + (atBit >= 0 ? 1 : 0), valueSoFar + (atBit >= 0 ? 0 : 1));
            divide(lanes, 0, count - ones, atSoFar, valueSoFar);
            return;
        }
        long[] half = lanes.scratch(bit);
        Gates.and(half, 0, whole, 0, lanes.plane(operand), Operand.inversion(operand), lanes.words);
        int set = lanes.count(half);
        divide(lanes, bit, set, atSoFar + (atBit >= 0 ? 1L << atBit : 0), valueSoFar + (atBit >= 0 ? 0 : 1L << bit));
        Gates.xor(half, half, whole, 0, lanes.words);
        divide(lanes, bit, count - set, atSoFar, valueSoFar);
    }
}
