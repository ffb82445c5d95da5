package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Amount;
import fulcrum.program.Operation;
import fulcrum.program.Range;
import fulcrum.program.Step;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/**
 * What each small register can hold, and which instructions can be reached, for as long as one variable keeps one value:
 * a fighter stays fallen, say. A set has a bit for each value of its register's range; a wider register has none.
 */
final class ValueSets {
    final int guard;

    private final Code code;
    private final Range[] ranges;
    private final long[] sets;
    private final BitSet reached = new BitSet();
    private final BitSet mayLeave = new BitSet();
    private boolean grew;

    /** @param ranges of each register */
    ValueSets(Code code, Range[] ranges, int guard, long value) {
        this.code = code;
        this.ranges = ranges;
        this.guard = guard;
        sets = new long[ranges.length];
        for (int register = 0; register < sets.length; register++) {
            sets[register] = ranges[register].isSingle() ? 1 : 0;
        }
        sets[guard] = bit(guard, value);
        reached.set(0);
        do {
            grew = false;
            for (int at = 0; at >= 0; at = reached.nextSetBit(at + 1)) {
                play(at, code.instructions.get(at));
            }
        } while (grew);
    }

    static Range[] rangesOf(Code code) {
        long[] constants = code.registers();
        Range[] ranges = new Range[constants.length];
        for (int register = 0; register < ranges.length; register++) {
            Amount held = code.held(register);
            ranges[register] = held == null ? Range.of(constants[register]) : held.range();
        }
        return ranges;
    }

    boolean isReached(int at) {
        return reached.get(at);
    }

    /** Whether the instruction may give the guard another value. */
    boolean mayLeave(int at) {
        return mayLeave.get(at);
    }

    /** Whether some value of its range is ruled out. */
    boolean isNarrowed(int register) {
        return isSmall(register) && sets[register] != all(register);
    }

    boolean mayHold(int register, long value) {
        return ranges[register].contains(value) && (!isSmall(register) || (sets[register] & bit(register, value)) != 0);
    }

    boolean mayBeTrue(int register) {
        return !isSmall(register) || (sets[register] & ~bit(register, 0)) != 0;
    }

    /** Whether this operand settles the result by itself, as a false one does for "and". */
    boolean settles(BatchInstruction compute, int operand) {
        Range own = hull(compute.reads[operand]);
        Range other = ranges[compute.reads[1 - operand]];
        return switch (compute.operation) {
            case MIN -> own.max() <= other.min();
            case MAX -> own.min() >= other.max();
            case MULTIPLY -> own.isSingle() && own.min() == 0;
            default -> false;
        };
    }

    private void play(int at, BatchInstruction instruction) {
        boolean skips = instruction.kind == Kind.SKIP_UNLESS;
        if (instruction.kind == Kind.LAP || (skips && mayHold(instruction.reads[0], 0))) {
            reached.set(instruction.target);
        }
        if (skips ? mayBeTrue(instruction.reads[0]) : instruction.kind != Kind.END) {
            reached.set(at + 1);
        }
        if (instruction.choice != null) {
            choose(instruction.choice);
        } else if (instruction.result == guard) {
            mayLeave.set(at, (resultOf(instruction) & ~sets[guard]) != 0);
        } else if (instruction.result != BatchInstruction.NO_RESULT && isSmall(instruction.result)) {
            add(instruction.result, resultOf(instruction));
        }
    }

    private void choose(JointChoice choice) {
        for (int part = 0; part < choice.results.length; part++) {
            int result = choice.results[part];
            long possible = isSmall(result) ? mapped(choice.written[part], result, value -> value) : 0;
            for (int action = 0; isSmall(result) && action < choice.legal[part].length; action++) {
                possible |= mayBeTrue(choice.legal[part][action]) ? bit(result, action) : 0;
            }
            add(result, possible);
        }
    }

    private long resultOf(BatchInstruction instruction) {
        int[] in = instruction.reads;
        int result = instruction.result;
        return switch (instruction.kind) {
            case MOVE, STORE -> stored(in[0], result);
            case SELECT ->
                (mayBeTrue(in[0]) ? stored(in[1], result) : 0) | (mayHold(in[0], 0) ? stored(in[2], result) : 0);
            case COMPUTE -> combined(instruction.operation, in[0], in[1], result);
            case LOOKUP -> {
                Step.Lookup lookup = instruction.step(Step.Lookup.class);
                yield in.length == 1 && !lookup.isCostly()
                        ? mapped(in[0], result, value -> lookup.function().applyAsLong(new long[] {value}))
                        : all(result);
            }
            default -> all(result);
        };
    }

    private long stored(int source, int result) {
        return mapped(source, result, value -> value);
    }

    private long combined(Operation operation, int left, int right, int result) {
        if (!isSmall(left) || !isSmall(right)) {
            return all(result);
        }
        long set = 0;
        for (long rest = sets[right]; rest != 0; rest &= rest - 1) {
            long other = ranges[right].min() + Long.numberOfTrailingZeros(rest);
            set |= mapped(left, result, value -> operation.apply(value, other));
        }
        return set;
    }

    private long mapped(int source, int result, LongUnaryOperator function) {
        if (!isSmall(source)) {
            return all(result);
        }
        long set = 0;
        for (long rest = sets[source]; rest != 0; rest &= rest - 1) {
            set |= bit(result, function.applyAsLong(ranges[source].min() + Long.numberOfTrailingZeros(rest)));
        }
        return set;
    }

    /** States hold anything above a ceiling as the ceiling. */
    private void add(int register, long values) {
        Amount held = code.held(register);
        long ceiling = held == null ? 0 : bit(register, code.relevance.ceiling(held));
        long wider = sets[register] | values | ((values & -ceiling) != 0 ? ceiling : 0);
        grew |= wider != sets[register];
        sets[register] = wider;
    }

    private Range hull(int register) {
        long least = ranges[register].min();
        long set = sets[register];
        return isSmall(register) && set != 0
                ? new Range(least + Long.numberOfTrailingZeros(set), least + 63 - Long.numberOfLeadingZeros(set))
                : ranges[register];
    }

    private boolean isSmall(int register) {
        return ranges[register].max() - ranges[register].min() < Long.SIZE;
    }

    private long all(int register) {
        return isSmall(register) ? -1L >>> (63 - (ranges[register].max() - ranges[register].min())) : 0;
    }

    private long bit(int register, long value) {
        return isSmall(register) && ranges[register].contains(value) ? 1L << (value - ranges[register].min()) : 0;
    }
}
