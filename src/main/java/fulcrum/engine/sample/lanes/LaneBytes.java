package fulcrum.engine.sample.lanes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Numbers of up to 16 bits as a byte or two for each lane, for work that must index a table. Eight planes are an 8 by 8
 * matrix of bits in each of their bytes, so transposing those gives each lane a byte, and doing it again gives planes.
 */
final class LaneBytes {
    private static final int ROWS = Byte.SIZE;
    private static final long[] LOW_HALVES = {0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL};

    /** Lanes are listed this many at a time, needed or not, so that there are fewer branches to guess. */
    private static final int AT_A_TIME = 6;

    /** Where the bytes are, of the lanes last listed. */
    final int[] listed;

    private final Lanes lanes;
    private final int stride;
    private final long[][] rows;
    private final ByteBuffer[] digits;
    private final ByteBuffer luck;
    private final short[] shorts;

    /** Where a lane's byte is, in the first word. One more stands for no lane. */
    private final int[] places = new int[Long.SIZE + 1];

    LaneBytes(Lanes lanes) {
        this.lanes = lanes;
        stride = Lanes.lengthFor(lanes.capacity);
        rows = new long[ROWS][stride];
        listed = new int[lanes.capacity * Long.SIZE + AT_A_TIME];
        digits = new ByteBuffer[] {buffer(ROWS * stride), buffer(ROWS * stride)};
        luck = buffer(Short.SIZE * stride);
        shorts = new short[lanes.capacity * Long.SIZE];
        Arrays.setAll(places, lane -> lane % ROWS * stride * Long.BYTES + lane / ROWS);
    }

    /** Lists the lanes that an operand marks, and gives their count. */
    int list(int operand) {
        long[] plane = lanes.plane(operand);
        long inversion = Operand.inversion(operand);
        int count = 0;
        for (int word = 0; word < lanes.words; word++) {
            long left = plane[word] ^ inversion;
            int at = count;
            count += Long.bitCount(left);
            do {
                for (int i = 0; i < AT_A_TIME; i++) {
                    listed[at + i] = places[Long.numberOfTrailingZeros(left)] + word * Long.BYTES;
                    left &= left - 1;
                }
                at += AT_A_TIME;
            } while (left != 0);
        }
        return count;
    }

    short[] randomShorts(int count) {
        LongBuffer words = luck.asLongBuffer();
        for (int left = (count * Short.BYTES + Long.BYTES - 1) / Long.BYTES; left > 0; left -= lanes.capacity) {
            int size = Math.min(left, lanes.capacity);
            lanes.random.fill(rows[0], size);
            words.put(rows[0], 0, size);
        }
        luck.asShortBuffer().get(shorts, 0, count);
        return shorts;
    }

    /** The low (0) or high (1) byte of a number, in every lane. */
    byte[] read(int[] bits, int digit) {
        for (int row = 0; row < ROWS; row++) {
            int operand = digit * ROWS + row < bits.length ? bits[digit * ROWS + row] : Operand.NO;
            Gates.copy(rows[row], lanes.plane(operand), Operand.inversion(operand), lanes.words);
        }
        transpose();
        LongBuffer words = digits[digit].asLongBuffer();
        for (int row = 0; row < ROWS; row++) {
            words.put(row * stride, rows[row], 0, lanes.words);
        }
        return digits[digit].array();
    }

    /** Puts what the bytes that were read now hold into these planes. */
    void write(int[] bits, int digit) {
        LongBuffer words = digits[digit].asLongBuffer();
        for (int row = 0; row < ROWS; row++) {
            words.get(row * stride, rows[row], 0, lanes.words);
        }
        transpose();
        for (int row = 0; row < ROWS && digit * ROWS + row < bits.length; row++) {
            System.arraycopy(rows[row], 0, lanes.plane(bits[digit * ROWS + row]), 0, lanes.words);
        }
    }

    /** Warren's, in Hacker's Delight, 7-3. */
    private void transpose() {
        for (int stage = 0; stage < LOW_HALVES.length; stage++) {
            int step = 1 << stage;
            for (int row = 0; row < ROWS; row++) {
                if ((row & step) == 0) {
                    swap(rows[row], rows[row + step], step, LOW_HALVES[stage], lanes.words);
                }
            }
        }
    }

    private static void swap(long[] low, long[] high, int shift, long mask, int n) {
        for (int i = 0; i < n; i++) {
            long a = low[i];
            long b = high[i];
            long moving = ((a >>> shift) ^ b) & mask;
            low[i] = a ^ (moving << shift);
            high[i] = b ^ moving;
        }
    }

    private static ByteBuffer buffer(int words) {
        return ByteBuffer.allocate(words * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }
}
