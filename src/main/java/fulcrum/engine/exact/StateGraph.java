package fulcrum.engine.exact;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The states found so far, and the edges of those that have been explored. States are numbered in blocks, each of one
 * merge point, so some numbers have no state. All of it lies in small pages, and so is never copied to grow.
 */
final class StateGraph implements Graph {
    static final int STATE_BITS = 24;

    private static final int BLOCK_BITS = 6;
    static final int BLOCK = 1 << BLOCK_BITS;

    private static final int PAGE_BITS = 16;
    private static final int FIRST_PAGE = 256;
    private static final int MOST_EDGES = 60_000_000;
    private static final int MOST_KEY_WORDS = 30_000_000;
    private static final int UNEXPLORED = 0;

    private StateTable[] tables = new StateTable[16];
    private long[][] keys = new long[16][];

    /** For each state, the number of its labels and then where its targets begin. */
    private int[][] rows = new int[16][];

    private int blocks;
    private int states;
    private int explored;
    private long keyWords;

    private int[][] pages = {new int[FIRST_PAGE]};
    private int page;
    private int pageUsed;
    private long edges;

    private final Map<EdgeLabels, EdgeLabels> knownLabels = new HashMap<>();
    private EdgeLabels[] labels = {EdgeLabels.NO_EDGES};

    int states() {
        return states;
    }

    int unexplored() {
        return states - explored;
    }

    int edges() {
        return (int) edges;
    }

    @Override
    public int bound() {
        return blocks << BLOCK_BITS;
    }

    StateTable tableOf(int state) {
        return tables[state >>> BLOCK_BITS];
    }

    @Override
    public MergePoint pointOf(int state) {
        return tableOf(state).point;
    }

    @Override
    public long[] unpack(int state, long[] registers) {
        StateTable table = tableOf(state);
        for (int field = 0; field < table.point.registers.length; field++) {
            registers[table.point.registers[field]] = table.field(state, field);
        }
        return registers;
    }

    boolean isExplored(int state) {
        return row(state, 0) != UNEXPLORED;
    }

    @Override
    public EdgeLabels labels(int state) {
        return numbered(row(state, 0));
    }

    EdgeLabels numbered(int number) {
        return labels[number];
    }

    @Override
    public int[] targets(int state) {
        return pages[row(state, 1) >>> PAGE_BITS];
    }

    @Override
    public int firstTarget(int state) {
        return row(state, 1) & (1 << PAGE_BITS) - 1;
    }

    /** Copies both, so the caller may use them again. */
    void addEdges(int state, EdgeLabels written, int[] targets) {
        edges += written.edges;
        if (edges > MOST_EDGES) {
            throw new TooManyStates();
        }
        if (pageUsed + written.edges >= pages[page].length) {
            int length = Math.max(written.edges, Math.min(1 << PAGE_BITS, pages[page].length * 2));
            pages = ++page < pages.length ? pages : Arrays.copyOf(pages, page * 2);
            pages[page] = new int[length];
            pageUsed = 0;
        }
        System.arraycopy(targets, 0, pages[page], pageUsed, written.edges);
        int[] row = rows[state >>> BLOCK_BITS];
        row[(state & BLOCK - 1) * 2] = shared(written).number;
        row[(state & BLOCK - 1) * 2 + 1] = page << PAGE_BITS | pageUsed;
        pageUsed += written.edges;
        explored++;
    }

    /** Frees the edges' targets, once a {@link SortedGraph} has them and nothing more will be explored. */
    void dropTargets() {
        pages = new int[0][];
    }

    /** Gives the number of its first state. */
    int newBlock(StateTable table, int words) {
        keyWords += (long) BLOCK * words;
        if (keyWords > MOST_KEY_WORDS || bound() + 2 * BLOCK > 1 << STATE_BITS) {
            throw new TooManyStates();
        }
        if (blocks == tables.length) {
            tables = Arrays.copyOf(tables, blocks * 2);
            keys = Arrays.copyOf(keys, blocks * 2);
            rows = Arrays.copyOf(rows, blocks * 2);
        }
        tables[blocks] = table;
        keys[blocks] = new long[BLOCK * words];
        rows[blocks] = new int[BLOCK * 2];
        return blocks++ << BLOCK_BITS;
    }

    void countState() {
        if (++states > TooManyStates.LIMIT) {
            throw new TooManyStates();
        }
    }

    /** The keys of its whole block. */
    long[] keysOf(int state) {
        return keys[state >>> BLOCK_BITS];
    }

    void replaceKeys(int state, long[] wider) {
        keyWords += wider.length - keysOf(state).length;
        keys[state >>> BLOCK_BITS] = wider;
    }

    private int row(int state, int column) {
        return rows[state >>> BLOCK_BITS][(state & BLOCK - 1) * 2 + column];
    }

    private EdgeLabels shared(EdgeLabels written) {
        EdgeLabels known = knownLabels.get(written);
        if (known == null) {
            known = written.copy(knownLabels.size() + 1);
            labels = known.number < labels.length ? labels : Arrays.copyOf(labels, known.number * 2);
            labels[known.number] = known;
            knownLabels.put(known, known);
        }
        return known;
    }
}
