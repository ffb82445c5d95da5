package fulcrum.engine.exact;

import fulcrum.program.PolicyLookup;
import fulcrum.program.Amount;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A line at which equal states merge: a set of states, each packed into a few words. */
final class MergePoint {
    static final int ABSENT = -1;

    final int at;
    final Instruction line;
    final List<PolicyLookup.Known> known;

    /** The dice that begin here, if there are several. */
    @Nullable
    JointRoll jointRoll;

    private final int[] registers;
    private final int[] inOrder;
    private final long[] least;
    private final long[] ceilings;
    private final int[] word;
    private final int[] shift;
    private final long[] mask;
    private final int words;

    /** Open addressing. Each entry is its state's number plus one, then the state, so a probe touches one cache line. */
    private long[] table = {};

    private int capacity;
    private int size;

    MergePoint(int at, Instruction line, List<Amount> held, Relevance relevance) {
        this.at = at;
        this.line = line;
        known = held.stream()
                .map(amount -> new PolicyLookup.Known(amount, relevance.ceiling(amount)))
                .toList();
        registers = held.stream().mapToInt(Amount::slot).toArray();
        inOrder = IntStream.range(0, registers.length).toArray();
        least = held.stream().mapToLong(amount -> amount.range().min()).toArray();
        ceilings = held.stream().mapToLong(relevance::ceiling).toArray();
        word = new int[registers.length];
        shift = new int[registers.length];
        mask = new long[registers.length];
        int used = 0;
        int last = 0;
        for (int i = 0; i < registers.length; i++) {
            int width = Long.SIZE - Long.numberOfLeadingZeros(ceilings[i] - least[i]);
            if (used + width > Long.SIZE) {
                last++;
                used = 0;
            }
            word[i] = last;
            shift[i] = used;
            mask[i] = (1L << width) - 1;
            used += width;
        }
        words = last + 1;
    }

    int words() {
        return words;
    }

    void pack(long[] from, long[] key) {
        pack(from, registers, key);
    }

    void unpack(long[] keys, int start, long[] into) {
        for (int i = 0; i < registers.length; i++) {
            into[registers[i]] = least[i] + (keys[start + word[i]] >>> shift[i] & mask[i]);
        }
    }

    /** The state with these values of {@link #known}. */
    int stateWith(long[] values) {
        long[] key = new long[words];
        pack(values, inOrder, key);
        return find(key);
    }

    /** Its position in {@link #known}, or -1. */
    int positionOf(Amount amount) {
        return known.stream().map(PolicyLookup.Known::amount).toList().indexOf(amount);
    }

    int find(long[] key) {
        return size == 0 ? ABSENT : (int) table[entry(key, 0)] - 1;
    }

    void add(long[] key, int state) {
        if (++size * 2 > capacity) {
            long[] old = table;
            capacity = Math.max(16, capacity * 2);
            table = new long[Math.multiplyExact(capacity, words + 1)];
            for (int entry = 0; entry < old.length; entry += words + 1) {
                if (old[entry] != 0) {
                    System.arraycopy(old, entry, table, entry(old, entry + 1), words + 1);
                }
            }
        }
        int entry = entry(key, 0);
        table[entry] = state + 1L;
        System.arraycopy(key, 0, table, entry + 1, words);
    }

    private void pack(long[] from, int[] positions, long[] key) {
        int i = 0;
        for (int filling = 0; filling < words; filling++) {
            long packed = 0;
            for (; i < positions.length && word[i] == filling; i++) {
                packed |= (Math.min(from[positions[i]], ceilings[i]) - least[i]) << shift[i];
            }
            key[filling] = packed;
        }
    }

    private int entry(long[] key, int start) {
        long hash = 0;
        for (int i = 0; i < words; i++) {
            hash = (hash ^ hash >>> 29 ^ key[start + i]) * 0x9E3779B97F4A7C15L;
        }
        for (int place = (int) (((hash ^ hash >>> 32) * 0x9E3779B97F4A7C15L) >>> 32); ; place++) {
            int entry = (place & (capacity - 1)) * (words + 1);
            int same = 0;
            while (same < words && table[entry + 1 + same] == key[start + same]) {
                same++;
            }
            if (same == words || table[entry] == 0) {
                return entry;
            }
        }
    }
}
