package fulcrum.engine.sample.lanes;

/** Moves the trials that are still busy into shorter planes, and back. Constant and shared planes stay so. */
final class Packing {
    // In gates, measured.
    private static final int COST_TO_PLAN = 30;
    private static final int COST_TO_MOVE_A_WORD = 11;
    private static final int COST_TO_FIND_LANES = 6;
    private static final int COST_TO_MOVE_A_LANE = 7;
    private static final int COST_TO_START_A_PLANE = 200;

    private final Lanes wide;
    private final Lanes narrow;
    private final long[] busy;
    private final Compaction dense;
    private final Compaction sparse;
    private Compaction chosen;

    // For each wide plane: the last packing that took it, and what it became there.
    private final long[] packedIn;
    private final int[] packedAs;
    private final long[] packedVersions;
    private long packings;

    Packing(Lanes wide) {
        this.wide = wide;
        narrow = new Lanes(wide.registers.count(), mostWords(wide.capacity), wide.random, wide.costs, wide.counters);
        busy = new long[Lanes.lengthFor(wide.capacity)];
        dense = new DenseCompaction(wide.capacity);
        sparse = new SparseCompaction(wide.capacity);
        chosen = dense;
        packedIn = new long[wide.registers.count()];
        packedAs = new int[packedIn.length];
        packedVersions = new long[packedIn.length];
    }

    /** The most words that planes of this length can be packed into. */
    static int mostWords(int words) {
        return words * 5 / 8;
    }

    /** Of packing so many lanes and unpacking them, in words put through a gate. */
    static long cost(Lanes lanes, int count, int[] read, int[] written) {
        // A bit that is constant now may well stay so.
        int planes = varying(lanes, read) + (varying(lanes, written) + written.length) / 2;
        long words = lanes.words;
        return isSparse(lanes.words, count)
                ? COST_TO_FIND_LANES * (words + 4L * count)
                        + planes * (COST_TO_START_A_PLANE / 2 + words / 4 + (long) COST_TO_MOVE_A_LANE * count)
                : COST_TO_PLAN * words + planes * (COST_TO_START_A_PLANE + COST_TO_MOVE_A_WORD * words);
    }

    private static boolean isSparse(int words, int lanes) {
        return lanes <= SparseCompaction.mostLanes(words);
    }

    private static int varying(Lanes lanes, int[] operands) {
        int count = 0;
        for (int operand : operands) {
            count += lanes.isConstant(operand) ? 0 : 1;
        }
        return count;
    }

    /** Gives lanes that hold just the marked lanes of these registers, under the same numbers. */
    Lanes pack(int marked, int count, int[] operands) {
        chosen = isSparse(wide.words, count) ? sparse : dense;
        chosen.plan(wide.copy(marked, busy), wide.words);
        narrow.counters = wide.counters;
        narrow.use(count);
        packedIn[0] = ++packings;
        for (int operand : operands) {
            int value = wide.registers.read(operand);
            int plane = Operand.number(value);
            int stored = Operand.notIf(operand, Operand.isInverted(value));
            if (packedIn[plane] == packings) {
                narrow.registers.assign(stored, packedAs[plane]);
            } else {
                chosen.compress(wide.registers.planes[plane], narrow.output(stored));
                packedIn[plane] = packings;
                packedAs[plane] = narrow.foldIfUniform(stored);
                packedVersions[plane] = narrow.registers.version(packedAs[plane]);
            }
        }
        return narrow;
    }

    /** Puts these registers of the packed lanes back where they came from, unless they are as they were. */
    void unpack(int[] operands) {
        for (int operand : operands) {
            int old = wide.registers.read(operand);
            int plane = Operand.number(old);
            long version = narrow.registers.version(narrow.registers.read(operand));
            if (packedIn[plane] != packings || (packedVersions[plane] ^ (old & 1)) != version) {
                chosen.expand(
                        narrow.plane(operand),
                        narrow.inversion(operand) ^ Operand.inversion(old),
                        wide.registers.planes[plane],
                        wide.output(Operand.notIf(operand, Operand.isInverted(old))));
                wide.foldIfUniform(operand);
            }
        }
    }
}
