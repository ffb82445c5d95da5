package fulcrum.engine.exact;

import fulcrum.program.Range;
import java.util.ArrayList;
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

    /** Packs one field of these lanes into keys that have only zeros there. False if a value does not fit. */
    boolean pack(int field, long[] column, Selection lanes, long[] keys, int start) {
        int[] lane = lanes.lanes;
        int count = lanes.size;
        long high = ceiling[field];
        long span = high - least[field];
        int by = shift[field];
        int stride = words;
        long bits = 0;
        for (int k = 0, at = start + word[field]; k < count; k++, at += stride) {
            long above = column[lane[k]] - high;
            long code = span + (above & above >> 63);
            bits |= code;
            keys[at] |= code << by;
        }
        return bits >>> width[field] == 0;
    }

    /** Likewise for one value. */
    boolean pack(int field, long value, long[] keys, int start) {
        long code = Math.min(value, ceiling[field]) - least[field];
        keys[start + word[field]] |= code << shift[field];
        return code >>> width[field] == 0;
    }

    long unpack(int field, long[] keys, int start) {
        return least[field] + (keys[start + word[field]] >>> shift[field] & (1L << width[field]) - 1);
    }

    /** So many keys of an earlier layout, in this one. */
    long[] convert(KeyLayout earlier, long[] keys, int start, int count, int capacity) {
        long[] converted = new long[capacity * words];
        for (int field = 0; field < least.length; field++) {
            for (int k = 0; k < count; k++) {
                pack(field, earlier.unpack(field, keys, start + k * earlier.words), converted, k * words);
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

    private static int bitsFor(Range range) {
        return Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min());
    }
}
