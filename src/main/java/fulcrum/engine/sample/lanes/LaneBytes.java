package fulcrum.engine.sample.lanes;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers as a few bytes for each lane, for work that must index a table. Eight planes are an 8 by 8
 * matrix of bits in each of their bytes, so transposing those gives each lane a byte, and doing it again gives planes.
 */
final class LaneBytes {
    static final int ROWS = Byte.SIZE;
    private static final long[] LOW_HALVES = {0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL};

    /** Lanes are listed this many at a time, needed or not, so that there are fewer branches to guess. */
    private static final int AT_A_TIME = 4;

    private final Lanes lanes;
    private final int[] listed;
    private final int stride;
    private final long[][] rows;
    private final List<ByteBuffer> digits = new ArrayList<>();
    private final LongBuffer luckAsWords;
    private final ShortBuffer luckAsShorts;
    private final short[] shorts;

    /** Where a lane's byte is, in the first word. One more stands for no lane. */
    private final int[] places = new int[Long.SIZE + 1];

    LaneBytes(Lanes lanes) {
        this.lanes = lanes;
        stride = Lanes.lengthFor(lanes.capacity);
        rows = new long[ROWS][stride];
        listed = new int[lanes.capacity * Long.SIZE + AT_A_TIME];
        ByteBuffer luck = buffer(Short.SIZE * stride);
        luckAsWords = luck.asLongBuffer();
        luckAsShorts = luck.asShortBuffer();
        shorts = new short[lanes.capacity * Long.SIZE];
        Arrays.setAll(places, lane -> startOf(lane % ROWS) + lane / ROWS);
    }

    /** Where a row's bytes begin: those of every eighth lane. */
    int startOf(int row) {
        return row * stride * Long.BYTES;
    }

    /** The lane whose byte is at this place. */
    int laneAt(int place) {
        return place % startOf(1) * ROWS + place / startOf(1);
    }

    static int digitsFor(int[] bits) {
        return (bits.length + ROWS - 1) / ROWS;
    }

    /** Where the bytes are of the lanes that are marked. */
    int[] list(long[] marked) {
        int count = 0;
        for (int word = 0; word < lanes.words; word++) {
            long left = marked[word];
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
        return listed;
    }

    short[] randomShorts(int count) {
        luckAsWords.clear();
        for (int left = (count * Short.BYTES + Long.BYTES - 1) / Long.BYTES; left > 0; left -= lanes.capacity) {
            int size = Math.min(left, lanes.capacity);
            lanes.random.fill(rows[0], size);
            luckAsWords.put(rows[0], 0, size);
        }
        luckAsShorts.get(0, shorts, 0, count);
        return shorts;
    }

    /** One byte of a number, from the lowest, in the marked lanes; 0 in the others. */
    byte[] read(int[] bits, int digit, long[] marked) {
        for (int row = 0; row < ROWS; row++) {
            int operand = digit * ROWS + row < bits.length ? bits[digit * ROWS + row] : Operand.NO;
            PlaneLoops.and(rows[row], lanes.plane(operand), lanes.inversion(operand), marked, 0, lanes.words);
        }
        transpose();
        LongBuffer words = digit(digit).asLongBuffer();
        for (int row = 0; row < ROWS; row++) {
            words.put(row * stride, rows[row], 0, lanes.words);
        }
        return digit(digit).array();
    }

    /** Puts what the bytes that were read now hold into these registers. */
    void write(int[] bits, int digit) {
        LongBuffer words = digit(digit).asLongBuffer();
        for (int row = 0; row < ROWS; row++) {
            words.get(row * stride, rows[row], 0, lanes.words);
        }
        transpose();
        for (int row = 0; row < ROWS && digit * ROWS + row < bits.length; row++) {
            System.arraycopy(rows[row], 0, lanes.output(bits[digit * ROWS + row]), 0, lanes.words);
        }
    }

    /** The same, leaving {@code full} marking only those of its lanes whose byte has every bit set. */
    void write(int[] bits, int digit, long[] full) {
        write(bits, digit);
        for (long[] row : rows) {
            PlaneLoops.and(full, full, 0, row, 0, lanes.words);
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

    private ByteBuffer digit(int digit) {
        while (digits.size() <= digit) {
            digits.add(buffer(ROWS * stride));
        }
        return digits.get(digit);
    }

    private static ByteBuffer buffer(int words) {
        return ByteBuffer.allocate(words * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }
}
