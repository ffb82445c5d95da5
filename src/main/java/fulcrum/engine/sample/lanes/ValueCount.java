package fulcrum.engine.sample.lanes;

/** Counts the lanes that hold each value, by halving them on one bit after another. Empty halves cost nothing more. */
public record ValueCount(int observation, int present, LaneNumber at, LaneNumber value) implements Instruction {
    @Override
    public void run(Lanes lanes) {
        int bits = at.bits().length + value.bits().length;
        int count = lanes.count(present);
        long[] whole = bits == 0 || count == 0 ? lanes.scratch(0) : lanes.copy(present, lanes.scratch(bits));
        divide(lanes, whole, bits, count, at.offset(), value.offset());
    }

    /** Leaves alone the scratch planes from number {@code bitsLeft} on. */
    private void divide(Lanes lanes, long[] whole, int bitsLeft, int count, long atSoFar, long valueSoFar) {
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
        long[] plane = lanes.plane(operand);
        long inversion = lanes.inversion(operand);
        int set = lanes.isConstant(operand)
                ? count & (int) inversion
                : Moments.countBoth(whole, plane, inversion, 0, lanes.words);
        // The last halves need only be counted.
        boolean splits = bit > 0 && set > 0 && set < count;
        long[] half = splits ? lanes.scratch(bit) : whole;
        if (splits) {
            PlaneLoops.and(half, whole, 0, plane, inversion, lanes.words);
        }
        divide(
                lanes,
                half,
                bit,
                set,
                atSoFar + (atBit >= 0 ? 1L << atBit : 0),
                valueSoFar + (atBit >= 0 ? 0 : 1L << bit));
        if (splits) {
            PlaneLoops.xor(half, half, whole, lanes.words);
        }
        divide(lanes, half, bit, count - set, atSoFar, valueSoFar);
    }
}
