package fulcrum.engine.exact;

import fulcrum.program.Operation;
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

    void compute(BatchInstruction instruction, LaneSelection active) {
        long[] out = of(instruction.result);
        long[] a = of(instruction.reads[0]);
        long[] b = of(instruction.reads[1]);
        // The commonest have loops of their own, free of branches. No number passes 2^61, so no difference overflows.
        switch (instruction.operation) {
            case ADD -> add(out, a, b, 1, active.lanes, active.size);
            case SUBTRACT -> add(out, a, b, -1, active.lanes, active.size);
            case MIN -> either(out, a, b, 0, active.lanes, active.size);
            case MAX -> either(out, a, b, -1, active.lanes, active.size);
            case LESS -> less(out, a, b, active.lanes, active.size);
            case EQUAL -> equal(out, a, b, active.lanes, active.size);
            default -> apply(instruction.operation, out, a, b, active.lanes, active.size);
        }
    }

    void move(int result, int source, LaneSelection active) {
        long[] out = of(result);
        long[] in = of(source);
        int[] lanes = active.lanes;
        for (int k = 0, count = active.size; k < count; k++) {
            out[lanes[k]] = in[lanes[k]];
        }
    }

    void select(BatchInstruction instruction, LaneSelection active) {
        long[] out = of(instruction.result);
        long[] condition = of(instruction.reads[0]);
        long[] ifTrue = of(instruction.reads[1]);
        long[] ifFalse = of(instruction.reads[2]);
        int[] lanes = active.lanes;
        for (int k = 0, count = active.size; k < count; k++) {
            int i = lanes[k];
            out[i] = ifFalse[i] ^ ((ifFalse[i] ^ ifTrue[i]) & ((condition[i] | -condition[i]) >> 63));
        }
    }

    void lookUp(BatchInstruction instruction, ToLongFunction<long[]> function, LaneSelection active) {
        long[] out = of(instruction.result);
        long[] arguments = new long[instruction.reads.length];
        for (int k = 0; k < active.size; k++) {
            int lane = active.lanes[k];
            for (int i = 0; i < arguments.length; i++) {
                arguments[i] = of(instruction.reads[i])[lane];
            }
            out[lane] = function.applyAsLong(arguments);
        }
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
