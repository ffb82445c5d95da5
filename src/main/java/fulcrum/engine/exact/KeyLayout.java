package fulcrum.engine.exact;

import fulcrum.program.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Where each field of a state lies in the few words of its key. Immutable: a field that outgrows it gets a new one. */
final class KeyLayout {
    final int words;

    /** Higher in each wider layout of the same states. */
    final int version;

    /** What each field could ever hold. Anything above that counts as its top. */
    private final List<Range> limits;

    private final List<Range> room;
    private final long[] least;
    private final long[] ceiling;
    private final int[] word;
    private final int[] shift;
    private final int[] width;

    private KeyLayout(List<Range> limits, List<Range> room, int version) {
        this.limits = limits;
        this.room = room;
        this.version = version;
        int fields = limits.size();
        least = new long[fields];
        ceiling = new long[fields];
        word = new int[fields];
        shift = new int[fields];
        width = new int[fields];
        int used = 0;
        int last = 0;
        for (int i = 0; i < fields; i++) {
            least[i] = room.get(i).min();
            ceiling[i] = limits.get(i).max();
            width[i] = bitsFor(room.get(i));
            if (used + width[i] > Long.SIZE) {
                last++;
                used = 0;
            }
            word[i] = last;
            shift[i] = used;
            used += width[i];
        }
        words = last + 1;
    }

    /** If all that the fields could hold does not fit in a word, they start with no room, and grow as they need. */
    static KeyLayout of(List<Range> limits) {
        int bits = 0;
        List<Range> none = new ArrayList<>();
        for (Range limit : limits) {
            bits += bitsFor(limit);
            none.add(Range.of(limit.clamp(0)));
        }
        return new KeyLayout(limits, bits <= Long.SIZE ? limits : none, 0);
    }

    int fields() {
        return least.length;
    }

    /**
     * Writes the keys of these lanes, from this word on. False if a value does not fit.
     *
     * @param scratch has room for a word of each lane
     */
    boolean pack(Columns columns, int[] registers, LaneSelection lanes, long[] keys, int start, long[] scratch) {
        for (int filling = 0, field = 0; filling < words; filling++) {
            Arrays.fill(scratch, 0, lanes.size, 0);
            for (; field < registers.length && word[field] == filling; field++) {
                if (!pack(field, columns.of(registers[field]), lanes.lanes, lanes.size, scratch)) {
                    return false;
                }
            }
            for (int k = 0; k < lanes.size; k++) {
                keys[start + k * words + filling] = scratch[k];
            }
        }
        return true;
    }

    private boolean pack(int field, long[] column, int[] lanes, int count, long[] packed) {
        long high = ceiling[field];
        long span = high - least[field];
        int by = shift[field];
        long bits = 0;
        for (int k = 0; k < count; k++) {
            long above = column[lanes[k]] - high;
            long code = span + (above & above >> 63);
            bits |= code;
            packed[k] |= code << by;
        }
        return bits >>> width[field] == 0;
    }

    /** Adds one field to a key that has only zeros there. False if it does not fit. */
    boolean pack(int field, long value, long[] keys, int start) {
        long code = Math.min(value, ceiling[field]) - least[field];
        keys[start + word[field]] |= code << shift[field];
        return code >>> width[field] == 0;
    }

    /** The field must have room for the sum. */
    void add(int field, long amount, long[] keys, int start) {
        keys[start + word[field]] += amount << shift[field];
    }

    long unpack(int field, long[] keys, int start) {
        return least[field] + (keys[start + word[field]] >>> shift[field] & (1L << width[field]) - 1);
    }

    /** One field of as many keys as there are values. */
    void unpack(int field, long[] keys, long[] values) {
        for (int k = 0; k < values.length; k++) {
            values[k] = unpack(field, keys, k * words);
        }
    }

    /** So many keys of an earlier layout, in this one. */
    long[] convert(KeyLayout earlier, long[] keys, int start, int count, int capacity) {
        long[] converted = new long[capacity * words];
        for (int first = 0, end; first < least.length; first = end) {
            // Neighbours that keep their distance move as one.
            long offset = 0;
            for (end = first; end < least.length && movesWith(earlier, first, end); end++) {
                offset += (earlier.least[end] - least[end]) << shift[end];
            }
            int bits = earlier.shift[end - 1] + earlier.width[end - 1] - earlier.shift[first];
            long mask = bits == Long.SIZE ? -1 : (1L << bits) - 1;
            for (int k = 0; k < count; k++) {
                long codes = keys[start + k * earlier.words + earlier.word[first]] >>> earlier.shift[first] & mask;
                converted[k * words + word[first]] += (codes << shift[first]) + offset;
            }
        }
        return converted;
    }

    /** One with room for these values too. A field that grows at least doubles, so that it seldom does. */
    KeyLayout widened(List<Range> values) {
        List<Range> wider = new ArrayList<>();
        for (int i = 0; i < least.length; i++) {
            Range limit = limits.get(i);
            Range before = room.get(i);
            Range needed = before.union(values.get(i).within(limit));
            long span = (1L << bitsFor(needed)) - 1;
            long low = Math.max(limit.min(), needed.min() < before.min() ? needed.max() - span : needed.min());
            wider.add(new Range(low, Math.min(limit.max(), low + span)));
        }
        return wider.equals(room) ? this : new KeyLayout(limits, wider, version + 1);
    }

    private boolean movesWith(KeyLayout earlier, int first, int field) {
        return word[field] == word[first]
                && earlier.word[field] == earlier.word[first]
                && shift[field] - shift[first] == earlier.shift[field] - earlier.shift[first];
    }

    private static int bitsFor(Range range) {
        return Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min());
    }
}
