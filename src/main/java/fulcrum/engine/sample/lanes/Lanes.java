package fulcrum.engine.sample.lanes;

import fulcrum.dice.Xoshiro;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's planes. Only their first {@code words} words are in use, and the last of those may end in lanes that hold
 * nothing. The operands here are those of registers.
 */
public final class Lanes {
    /** The register that marks the lanes whose trials count. */
    public static final int COUNTED = 1;

    /** Holds a bit for part of one gate. */
    static final int TEMPORARY = 2;

    /** Registers below this number have a fixed meaning. */
    public static final int FIRST_FREE = 3;

    /** A sweep plays thousands of programs briefly, and clearing fresh planes for each would add a tenth to its time. */
    private static final ThreadLocal<@Nullable Lanes> SPARE = new ThreadLocal<>();

    final Registers registers;
    final GatePlayer gates;
    final int capacity;
    final LaneRandom random;
    final RegionCosts costs;
    final int[] positions;
    LaneCounts counters;
    int words;

    /** In words put through a gate, leaving out what was done in packed lanes, which packing these would not spare. */
    long work;

    /** Where they begin in the whole run. */
    long firstWord;

    private final List<long[]> scratch = new ArrayList<>();
    private int inUse;
    private @Nullable Packing packing;
    private @Nullable LaneBytes bytes;

    Lanes(int registers, int capacity, LaneRandom random, RegionCosts costs, LaneCounts counters) {
        this.costs = costs;
        this.registers = new Registers(registers, lengthFor(capacity));
        this.capacity = capacity;
        this.random = random;
        this.counters = counters;
        this.positions = new int[capacity + 1];
        gates = new GatePlayer(this);
    }

    /** They may hold what an earlier program left, which no instruction reads before it writes. */
    public static Lanes forTrials(int most, int registers, LaneCounts counters) {
        Lanes spare = SPARE.get();
        SPARE.remove();
        if (spare == null || spare.capacity != wordsFor(most) || spare.registers.count() < registers) {
            return new Lanes(registers, wordsFor(most), new LaneRandom(wordsFor(most)), new RegionCosts(), counters);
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
        use(trials);
        registers.clear();
        registers.assign(Operand.of(COUNTED, false), Operand.YES);
    }

    void use(int lanes) {
        inUse = lanes;
        words = wordsFor(lanes);
    }

    /**
     * With its header, an array of this length fills whole cache lines, so that planes made one after another are all
     * aligned alike. It also leaves a spare word, which packing may use without a test.
     */
    static int lengthFor(int words) {
        return (words + 2) / 8 * 8 + 6;
    }

    static int wordsFor(int lanes) {
        return (lanes + Long.SIZE - 1) / Long.SIZE;
    }

    /** To be read with its {@link #inversion}. */
    long[] plane(int operand) {
        return registers.planes[Operand.number(registers.read(operand))];
    }

    long inversion(int operand) {
        return Operand.inversion(registers.read(operand));
    }

    /** Whether its bit is known to be the same in every lane. Its inversion is then that bit. */
    boolean isConstant(int operand) {
        return Operand.isConstant(registers.read(operand));
    }

    /** Whether its bit is known to be 0 in every lane. */
    boolean isNowhere(int operand) {
        return registers.read(operand) == Operand.NO;
    }

    /** A plane for the register's next bit, all of which must be written. */
    long[] output(int operand) {
        return registers.renew(operand);
    }

    void setToZero(int... operands) {
        for (int operand : operands) {
            registers.assign(operand, Operand.NO);
        }
    }

    /** After a register's plane is written: frees it if every lane is alike. Gives what the register then reads. */
    int foldIfUniform(int operand) {
        int value = registers.read(operand);
        long[] plane = registers.planes[Operand.number(value)];
        long bit = -(plane[0] & 1);
        int last = words - 1;
        // Most planes fail on their first word. The JDK compares arrays in vectors; a loop here would not be.
        if ((last == 0 || plane[0] == bit)
                && ((plane[last] ^ bit) & lastLanes()) == 0
                && (last == 0 || Arrays.equals(plane, 0, last - 1, plane, 1, last))) {
            value = (value ^ (int) bit) & 1;
            registers.assign(operand, value);
        }
        return value;
    }

    void foldIfUniform(int[] operands) {
        for (int operand : operands) {
            foldIfUniform(operand);
        }
    }

    /** Of the last word, those that are in use. */
    long lastLanes() {
        return -1L >>> -inUse;
    }

    /** A plane that holds nothing from one instruction to the next. */
    long[] scratch(int number) {
        while (scratch.size() <= number) {
            scratch.add(new long[lengthFor(capacity)]);
        }
        return scratch.get(number);
    }

    /** Writes out an operand, with 0 in the lanes that are not in use. */
    long[] copy(int operand, long[] copy) {
        PlaneLoops.copy(copy, plane(operand), inversion(operand), words);
        copy[words - 1] &= lastLanes();
        return copy;
    }

    int count(long[] plane) {
        int count = Long.bitCount(plane[words - 1] & lastLanes());
        for (int i = 0, n = words - 1; i < n; i++) {
            count += Long.bitCount(plane[i]);
        }
        return count;
    }

    int count(int operand) {
        int set = isConstant(operand) ? 0 : count(plane(operand));
        return inversion(operand) == 0 ? set : inUse - set;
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
