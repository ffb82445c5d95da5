package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import fulcrum.engine.Hashing;
import fulcrum.engine.exact.BatchInstruction.Kind;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Dice that are rolled together, and the arithmetic that reads them. The hundred ways for two d10 to fall come to a few
 * dozen margins, and the same ones in every state, so they are worked out once. Safe on any thread.
 */
final class JointRoll {
    /** Where nearly every state rolls other dice, remembering them all would only fill the memory. */
    private static final int MOST_REMEMBERED = 50_000;

    /** A few seconds' work. */
    private static final long MOST_PLAYED = 70_000_000;

    private static final int MOST_OUTCOMES = 3_000_000;

    /** The distinct ways for the dice to fall. */
    static final class Outcomes {
        final double[] chances;

        /** For each result register, its value in each outcome. */
        final long[][] values;

        private Outcomes(Map<Values, double[]> found, int results) {
            chances = new double[found.size()];
            values = new long[results][found.size()];
            int outcome = 0;
            for (Map.Entry<Values, double[]> entry : found.entrySet()) {
                for (int i = 0; i < results; i++) {
                    values[i][outcome] = entry.getKey().values[i];
                }
                chances[outcome++] = entry.getValue()[0];
            }
        }
    }

    private static final class Values {
        final long[] values;

        Values(int[] wanted, long[] registers) {
            values = new long[wanted.length];
            for (int i = 0; i < wanted.length; i++) {
                values[i] = registers[wanted[i]];
            }
        }

        void copyTo(int[] wanted, long[] registers) {
            for (int i = 0; i < wanted.length; i++) {
                registers[wanted[i]] = values[i];
            }
        }

        @Override
        public boolean equals(Object object) {
            return object instanceof Values other && Arrays.equals(values, other.values);
        }

        @Override
        public int hashCode() {
            long hash = 0;
            for (long value : values) {
                hash = Hashing.mix(hash + value);
            }
            return (int) (hash >>> 32);
        }
    }

    /** The instruction after its last. */
    final int end;

    /** The registers of a state that it reads. */
    final int[] inputs;

    /** The registers that it writes and that are read later. */
    final int[] results;

    /** How many ways its dice can fall, at most. */
    final double falls;

    private final int first;
    private final List<BatchInstruction> instructions;

    /** For each later draw and for the end, by its distance from the first, what has been written and is still read. */
    private final int[][] carried;

    private final Map<Values, Outcomes> known = new ConcurrentHashMap<>();
    private final AtomicLong played = new AtomicLong();

    /** Its instructions are draws, arithmetic, additions to a total that no metric sums, and skips that stay within. */
    JointRoll(Code code, int first, int end, LiveRegisters live, double falls) {
        this.first = first;
        this.end = end;
        this.falls = falls;
        instructions = code.instructions;
        carried = new int[end - first + 1][];
        BitSet written = new BitSet();
        BitSet read = new BitSet();
        for (int at = first; at <= end; at++) {
            BatchInstruction instruction = instructions.get(at);
            if (at == end || instruction.kind == Kind.DRAW) {
                carried[at - first] =
                        written.stream().filter(live.before(at)::get).toArray();
            }
            for (int i = 0; at < end && i < instruction.reads.length; i++) {
                if (!written.get(instruction.reads[i]) && code.held(instruction.reads[i]) != null) {
                    read.set(instruction.reads[i]);
                }
            }
            Arrays.stream(instruction.writes()).forEach(written::set);
        }
        inputs = read.stream().toArray();
        results = carried[end - first];
    }

    /** @param registers hold the inputs and the constants; those that it writes are changed */
    Outcomes outcomes(long[] registers) {
        Values given = new Values(inputs, registers);
        Outcomes outcomes = known.get(given);
        if (outcomes == null) {
            outcomes = new Outcomes(rollAll(registers), results.length);
            if (known.size() < MOST_REMEMBERED) {
                known.put(given, outcomes);
            }
        }
        return outcomes;
    }

    /** One draw at a time, merging the ways to get to each. */
    private Map<Values, double[]> rollAll(long[] registers) {
        TreeMap<Integer, Map<Values, double[]>> waiting = new TreeMap<>();
        arrive(first, 1, registers, waiting);
        while (waiting.firstKey() < end) {
            Map.Entry<Integer, Map<Values, double[]>> next = Objects.requireNonNull(waiting.pollFirstEntry());
            next.getValue().forEach((held, chance) -> roll(next.getKey(), held, chance[0], registers, waiting));
        }
        return Objects.requireNonNull(waiting.get(end));
    }

    private void roll(
            int at, Values held, double chance, long[] registers, Map<Integer, Map<Values, double[]>> waiting) {
        BatchInstruction draw = instructions.get(at);
        held.copyTo(carried[at - first], registers);
        Distribution die = draw.die(registers);
        if (played.addAndGet(die.max() - die.min() + 1L) > MOST_PLAYED) {
            throw new TooManyStates();
        }
        // A total is an input too, and each face adds to it.
        Values before = new Values(inputs, registers);
        for (int face = die.min(); face <= die.max(); face++) {
            if (die.chance(face) > 0) {
                registers[draw.result] = face;
                arrive(playFrom(at + 1, registers), chance * die.chance(face), registers, waiting);
                before.copyTo(inputs, registers);
            }
        }
    }

    /** As far as the next draw, or the end. */
    private int playFrom(int start, long[] registers) {
        int at = start;
        while (at < end && instructions.get(at).kind != Kind.DRAW) {
            BatchInstruction instruction = instructions.get(at++);
            if (instruction.kind == Kind.SKIP_UNLESS) {
                at = registers[instruction.reads[0]] == 0 ? instruction.target : at;
            } else if (instruction.kind == Kind.INCREASE) {
                registers[instruction.result] += registers[instruction.reads[0]];
            } else {
                instruction.calculate(registers);
            }
        }
        return at;
    }

    private void arrive(int at, double chance, long[] registers, Map<Integer, Map<Values, double[]>> waiting) {
        Map<Values, double[]> found = waiting.computeIfAbsent(at, unused -> new LinkedHashMap<>());
        found.computeIfAbsent(new Values(carried[at - first], registers), unused -> new double[1])[0] += chance;
        if (found.size() > MOST_OUTCOMES) {
            throw new TooManyStates();
        }
    }
}
