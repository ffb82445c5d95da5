package fulcrum.engine.sample.lanes;

import fulcrum.dice.Xoshiro;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thread's planes. Only their first {@code words} words are in use. */
public final class Lanes {
    /** The plane that marks the lanes whose trials count. */
    public static final int COUNTED = 1;

    /** Planes below this number have a fixed meaning. */
    public static final int FIRST_FREE = 2;

    /** A sweep plays thousands of programs briefly, and clearing fresh planes for each would add a tenth to its time. */
    private static final ThreadLocal<@Nullable Lanes> SPARE = new ThreadLocal<>();

    final long[][] planes;
    final int capacity;
    final LaneRandom random;
    final RegionCosts costs;
    final int[] positions;
    LaneCounts counters;
    int words;

    /** Where they begin in the whole run. */
    long firstWord;

    private final List<long[]> scratch = new ArrayList<>();
    private @Nullable Packing packing;
    private @Nullable LaneBytes bytes;

    Lanes(int planes, int capacity, LaneRandom random, RegionCosts costs, LaneCounts counters) {
        this.costs = costs;
        this.planes = new long[planes][];
        // The first few to be made may be aligned unlike the rest, and the last numbers are the least used.
        for (int plane = planes - 1; plane >= 0; plane--) {
            this.planes[plane] = new long[lengthFor(capacity)];
        }
        this.capacity = capacity;
        this.random = random;
        this.counters = counters;
        this.positions = new int[capacity + 1];
    }

    /** They may hold what an earlier program left, which no instruction reads before it writes. */
    public static Lanes forTrials(int most, int planes, LaneCounts counters) {
        Lanes spare = SPARE.get();
        SPARE.remove();
        if (spare == null || spare.capacity != wordsFor(most) || spare.planes.length < planes) {
            return new Lanes(planes, wordsFor(most), new LaneRandom(wordsFor(most)), new RegionCosts(), counters);
        }
        spare.counters = counters;
        return spare;
    }

    /** Leaves them for this thread's next program. */
    public void giveBack() {
        SPARE.set(this);
    }

    public void seed(Xoshiro seeds) {
        random.seed(seeds);
        costs.reset();
    }

    /** Makes ready to play this many trials, after so many of the run. */
    public void begin(long before, int trials) {
        firstWord = before / Long.SIZE;
        counters.trials += trials;
        words = wordsFor(trials);
        Arrays.fill(planes[COUNTED], 0, words, -1L);
        planes[COUNTED][words - 1] = -1L >>> -trials;
    }

    /**
     * With its header, an array of this length fills whole cache lines, so that planes made one after another are all
     * aligned alike. It also leaves a spare word, into which packing may write without a test.
     */
    static int lengthFor(int words) {
        return (words + 2) / 8 * 8 + 6;
    }

    static int wordsFor(int lanes) {
        return (lanes + Long.SIZE - 1) / Long.SIZE;
    }

    long[] plane(int operand) {
        return planes[Operand.plane(operand)];
    }

    /** A plane that holds nothing from one instruction to the next. */
    long[] scratch(int number) {
        while (scratch.size() <= number) {
            scratch.add(new long[lengthFor(capacity)]);
        }
        return scratch.get(number);
    }

    /** A copy of an operand, in a scratch plane. */
    long[] copy(int operand, int scratchNumber) {
        long[] copy = scratch(scratchNumber);
        Gates.copy(copy, plane(operand), Operand.inversion(operand), words);
        return copy;
    }

    int count(long[] plane) {
        int count = 0;
        for (int i = 0, n = words; i < n; i++) {
            count += Long.bitCount(plane[i]);
        }
        return count;
    }

    /** Whether every lane is alike. The JDK compares arrays in vectors, which the JIT does not do for a loop. */
    boolean isUniform(long[] plane) {
        return (plane[0] == 0 || plane[0] == -1) && Arrays.equals(plane, 0, words - 1, plane, 1, words);
    }

    /** The lanes that are set in both. */
    int countBoth(long[] plane, int operand) {
        return Moments.countBoth(plane, plane(operand), Operand.inversion(operand), 0, words);
    }

    int count(int operand) {
        int set = count(plane(operand));
        return Operand.inversion(operand) == 0 ? set : words * Long.SIZE - set;
    }

    LaneBytes bytes() {
        if (bytes == null) {
            bytes = new LaneBytes(this);
        }
        return bytes;
    }

    Packing packing() {
        if (packing == null) {
            packing = new Packing(this);
        }
        return packing;
    }
}
