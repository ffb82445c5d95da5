package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import fulcrum.engine.Hashing;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    private final List<BatchInstruction> instructions;
    private final Map<Values, Outcomes> known = new ConcurrentHashMap<>();
    private final AtomicLong played = new AtomicLong();

    JointRoll(Code code, int first, int end, BitSet liveAtEnd, double falls) {
        this.end = end;
        this.falls = falls;
        instructions = code.instructions.subList(first, end);
        BitSet written = new BitSet();
        BitSet read = new BitSet();
        for (BatchInstruction instruction : instructions) {
            for (int register : instruction.reads) {
                if (!written.get(register) && code.held(register) != null) {
                    read.set(register);
                }
            }
            written.set(instruction.result);
        }
        written.and(liveAtEnd);
        inputs = read.stream().toArray();
        results = written.stream().toArray();
    }

    /** @param registers hold the inputs and the constants; those that it writes are changed */
    Outcomes outcomes(long[] registers) {
        Values given = new Values(inputs, registers);
        Outcomes outcomes = known.get(given);
        if (outcomes == null) {
            Map<Values, double[]> found = new LinkedHashMap<>();
            long fallen = roll(0, 1, registers, found);
            if (played.addAndGet(fallen) > MOST_PLAYED) {
                throw new TooManyStates();
            }
            outcomes = new Outcomes(found, results.length);
            if (known.size() < MOST_REMEMBERED) {
                known.put(given, outcomes);
            }
        }
        return outcomes;
    }

    /** Gives the number of ways in which the dice fell. */
    private long roll(int first, double chance, long[] registers, Map<Values, double[]> found) {
        for (int at = first; at < instructions.size(); at++) {
            BatchInstruction instruction = instructions.get(at);
            if (instruction.isArithmetic()) {
                instruction.calculate(registers);
                continue;
            }
            Distribution die = instruction.die(registers);
            long fallen = 0;
            for (int face = die.min(); face <= die.max(); face++) {
                if (die.chance(face) > 0) {
                    registers[instruction.result] = face;
                    fallen += roll(at + 1, chance * die.chance(face), registers, found);
                }
            }
            return fallen;
        }
        found.computeIfAbsent(new Values(results, registers), unused -> new double[1])[0] += chance;
        return 1;
    }
}
