package fulcrum.engine.exact;

import fulcrum.engine.exact.Interpreter.Action;
import fulcrum.program.Operation;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The registers of many lanes, each register in an array of its own. One instruction is one short loop over the lanes
 * that are at it, so the cost of interpreting it is shared among hundreds.
 */
final class Columns {
    final int capacity;

    private final long[] initial;
    private final long[] @Nullable [] columns;

    Columns(long[] initial, int capacity) {
        this.initial = initial;
        this.capacity = capacity;
        columns = new long[initial.length][];
    }

    long[] of(int register) {
        long[] column = columns[register];
        if (column == null) {
            column = new long[capacity];
            Arrays.fill(column, initial[register]);
            columns[register] = column;
        }
        return column;
    }

    Action computing(BatchInstruction instruction) {
        long[] out = of(instruction.result);
        long[] a = of(instruction.reads[0]);
        long[] b = of(instruction.reads[1]);
        // The commonest have loops of their own, free of branches. No number passes 2^61, so no difference overflows.
        return switch (instruction.operation) {
            case ADD -> (lanes, count) -> add(out, a, b, 1, lanes, count);
            case SUBTRACT -> (lanes, count) -> add(out, a, b, -1, lanes, count);
            case MIN -> (lanes, count) -> either(out, a, b, 0, lanes, count);
            case MAX -> (lanes, count) -> either(out, a, b, -1, lanes, count);
            case LESS -> (lanes, count) -> less(out, a, b, lanes, count);
            case EQUAL -> (lanes, count) -> equal(out, a, b, lanes, count);
            default -> (lanes, count) -> apply(instruction.operation, out, a, b, lanes, count);
        };
    }

    Action moving(int result, int source) {
        long[] out = of(result);
        long[] in = of(source);
        return (lanes, count) -> {
            for (int k = 0; k < count; k++) {
                out[lanes[k]] = in[lanes[k]];
            }
        };
    }

    Action selecting(BatchInstruction instruction) {
        long[] out = of(instruction.result);
        long[] condition = of(instruction.reads[0]);
        long[] ifTrue = of(instruction.reads[1]);
        long[] ifFalse = of(instruction.reads[2]);
        return (lanes, count) -> {
            for (int k = 0; k < count; k++) {
                int i = lanes[k];
                out[i] = ifFalse[i] ^ ((ifFalse[i] ^ ifTrue[i]) & ((condition[i] | -condition[i]) >> 63));
            }
        };
    }

    Action lookingUp(BatchInstruction instruction) {
        ToLongFunction<long[]> function = instruction.step(Step.Lookup.class).function();
        long[] out = of(instruction.result);
        long[] arguments = new long[instruction.reads.length];
        return (lanes, count) -> {
            for (int k = 0; k < count; k++) {
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] = of(instruction.reads[i])[lanes[k]];
                }
                out[lanes[k]] = function.applyAsLong(arguments);
            }
        };
    }

    static void add(long[] out, long[] a, long[] b, long sign, int[] lanes, int count) {
        for (int k = 0; k < count; k++) {
            int i = lanes[k];
            out[i] = a[i] + sign * b[i];
        }
    }

    /** The lesser, or with a flip of -1 the greater. */
    private static void either(long[] out, long[] a, long[] b, long flip, int[] lanes, int count) {
        for (int k = 0; k < count; k++) {
            int i = lanes[k];
            long gap = a[i] - b[i];
            out[i] = b[i] + (gap & (gap >> 63 ^ flip));
        }
    }

    private static void less(long[] out, long[] a, long[] b, int[] lanes, int count) {
        for (int k = 0; k < count; k++) {
            int i = lanes[k];
            out[i] = (a[i] - b[i]) >>> 63;
        }
    }

    private static void equal(long[] out, long[] a, long[] b, int[] lanes, int count) {
        for (int k = 0; k < count; k++) {
            int i = lanes[k];
            long gap = a[i] ^ b[i];
            out[i] = ~(gap | -gap) >>> 63;
        }
    }

    private static void apply(Operation operation, long[] out, long[] a, long[] b, int[] lanes, int count) {
        for (int k = 0; k < count; k++) {
            int i = lanes[k];
            out[i] = operation.apply(a[i], b[i]);
        }
    }
}
