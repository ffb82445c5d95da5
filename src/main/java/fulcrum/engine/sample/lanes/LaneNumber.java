package fulcrum.engine.sample.lanes;

/** A number in every lane: an offset, plus the binary digits in these registers, lowest first. */
@SuppressWarnings("ArrayRecordComponent")
public record LaneNumber(long offset, int[] bits) {
    long inLane(Lanes lanes, int word, int lane) {
        long number = 0;
        for (int i = 0; i < bits.length; i++) {
            number |= ((lanes.plane(bits[i])[word] ^ lanes.inversion(bits[i])) >>> lane & 1) << i;
        }
        return offset + number;
    }
}
