package fulcrum.engine.exact;

import fulcrum.engine.Hashing;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The states of one merge point: their keys, and a hash table from a key to its state. */
final class StateTable {
    static final int ABSENT = -1;

    /** An entry holds its state's number plus one, and above that part of the hash, which spares most looks at a key. */
    private static final int STATE_MASK = (1 << StateGraph.STATE_BITS) - 1;

    final MergePoint point;

    private final @Nullable EquivalentFields equivalents;
    private final StateGraph graph;
    private final IntList blocks = new IntList();
    private KeyLayout layout;
    private int[] entries = new int[16];
    private int size;

    /** Only so that the reads that fetch entries ahead are not optimised away. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    StateTable(MergePoint point, @Nullable EquivalentFields equivalents, StateGraph graph) {
        this.equivalents = equivalents;
        this.point = point;
        this.graph = graph;
        layout = point.layout();
    }

    int size() {
        return size;
    }

    long field(int state, int field) {
        return layout.unpack(field, graph.keysOf(state), startOf(state));
    }

    KeyLayout layout() {
        return layout;
    }

    /** A copy of the keys of these states, one after the other. */
    long[] keysOf(int[] states, int from, int to) {
        int words = layout.words;
        long[] keys = new long[(to - from) * words];
        for (int i = from; i < to; i++) {
            long[] block = graph.keysOf(states[i]);
            for (int word = 0; word < words; word++) {
                keys[(i - from) * words + word] = block[startOf(states[i]) + word];
            }
        }
        return keys;
    }

    /** The fields that are not the same in all its states. */
    BitSet varyingFields() {
        BitSet varying = new BitSet();
        for (int block = 0; block < blocks.size(); block++) {
            for (int state = blocks.get(block); state < blocks.get(block) + sizeOf(block); state++) {
                for (int field = 0; field < layout.fields(); field++) {
                    varying.set(field, varying.get(field) || field(state, field) != field(blocks.get(0), field));
                }
            }
        }
        return varying;
    }

    /** The state whose fields begin this array, or {@link #ABSENT}. */
    int find(long[] fields) {
        long[] held = equivalents == null ? point.asHeld(fields) : equivalents.merged(point.asHeld(fields));
        long[] key = new long[layout.words];
        for (int field = 0; field < layout.fields(); field++) {
            if (!layout.pack(field, held[field], key, 0)) {
                return ABSENT;
            }
        }
        return (entries[probe(hash(key, 0), key, 0)] & STATE_MASK) - 1;
    }

    /** Gives the state of each of so many keys, and adds those that are new. */
    void intern(KeyLayout packedBy, long[] keys, int start, int count, int[] states, int first) {
        if (packedBy.version < layout.version) {
            intern(layout, layout.convert(packedBy, keys, start, count, count), 0, count, states, first);
            return;
        }
        if (packedBy != layout) {
            repack(packedBy);
        }
        if (equivalents != null) {
            equivalents.merge(layout, keys, start, count);
        }
        while ((size + count) * 3L > entries.length * 2L) {
            rehash(entries.length * 2);
        }
        fetch(keys, start, count, states, first);
        for (int k = 0; k < count; k++) {
            states[first + k] = intern(states[first + k], keys, start + k * layout.words);
        }
    }

    /** Works out the hashes. Nearly every probe misses the cache, and in this loop those misses overlap. */
    private void fetch(long[] keys, int start, int count, int[] hashes, int first) {
        int[] table = entries;
        int any = 0;
        for (int k = 0; k < count; k++) {
            int hash = hash(keys, start + k * layout.words);
            hashes[first + k] = hash;
            any |= table[hash & table.length - 1];
        }
        fetched = any;
    }

    private int intern(int hash, long[] key, int start) {
        int place = probe(hash, key, start);
        if (entries[place] != 0) {
            return (entries[place] & STATE_MASK) - 1;
        }
        if (size % StateGraph.BLOCK == 0) {
            blocks.add(graph.newBlock(this, layout.words));
        }
        int state = blocks.last() + size++ % StateGraph.BLOCK;
        long[] own = graph.keysOf(state);
        for (int word = 0; word < layout.words; word++) {
            own[startOf(state) + word] = key[start + word];
        }
        entries[place] = (hash & ~STATE_MASK) | (state + 1);
        graph.countState();
        return state;
    }

    private int probe(int hash, long[] key, int start) {
        int[] table = entries;
        for (int place = hash; ; place++) {
            int entry = table[place & table.length - 1];
            if (entry == 0 || (((entry ^ hash) & ~STATE_MASK) == 0 && hasKey((entry & STATE_MASK) - 1, key, start))) {
                return place & table.length - 1;
            }
        }
    }

    private boolean hasKey(int state, long[] key, int start) {
        long[] own = graph.keysOf(state);
        int at = startOf(state);
        int words = layout.words;
        return words == 1 ? own[at] == key[start] : Arrays.equals(own, at, at + words, key, start, start + words);
    }

    private void repack(KeyLayout wider) {
        for (int i = 0; i < blocks.size(); i++) {
            long[] keys = graph.keysOf(blocks.get(i));
            graph.replaceKeys(blocks.get(i), wider.convert(layout, keys, 0, sizeOf(i), StateGraph.BLOCK));
        }
        layout = wider;
        rehash(entries.length);
    }

    private void rehash(int capacity) {
        entries = new int[capacity];
        int[] hashes = new int[StateGraph.BLOCK];
        for (int i = 0; i < blocks.size(); i++) {
            fetch(graph.keysOf(blocks.get(i)), 0, sizeOf(i), hashes, 0);
            enter(blocks.get(i), hashes, sizeOf(i));
        }
    }

    private void enter(int first, int[] hashes, int count) {
        int mask = entries.length - 1;
        for (int k = 0; k < count; k++) {
            int place = hashes[k];
            while (entries[place & mask] != 0) {
                place++;
            }
            entries[place & mask] = (hashes[k] & ~STATE_MASK) | (first + k + 1);
        }
    }

    private int sizeOf(int block) {
        return Math.min(StateGraph.BLOCK, size - block * StateGraph.BLOCK);
    }

    private int startOf(int state) {
        return (state & StateGraph.BLOCK - 1) * layout.words;
    }

    private int hash(long[] key, int start) {
        long hash = Hashing.mix(key[start]);
        for (int i = 1; i < layout.words; i++) {
            hash = Hashing.mix(hash ^ hash >>> 29 ^ key[start + i]);
        }
        return Hashing.of(hash ^ (hash >>> 32), Integer.SIZE);
    }
}
