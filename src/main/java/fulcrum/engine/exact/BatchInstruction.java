package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import fulcrum.program.Operation;
import fulcrum.program.Step;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One instruction of {@link Code}. */
final class BatchInstruction {
    enum Kind {
        COMPUTE,
        MOVE,
        SELECT,
        DRAW,
        LOOKUP,
        STORE,
        INCREASE,
        /** Moves what states hold of a variable into its tally, once nothing but a metric will read it. */
        RETIRE,
        OBSERVE,
        FAIL,
        CHOOSE,
        SKIP_UNLESS,
        /** The end of a lap that is followed by another. */
        LAP,
        END
    }

    static final int NO_RESULT = -1;

    final Kind kind;
    final @Nullable Step step;
    final Operation operation;
    final int result;
    final int[] reads;

    /** Where it jumps to. */
    int target;

    /** Whether states hold any of the variable that it writes. */
    boolean keeps;

    /** Whether it ends a lap in which something may be drawn. */
    boolean hasLuck;

    @Nullable
    JointChoice choice;

    BatchInstruction(Kind kind, @Nullable Step step, int result, int[] reads) {
        this.kind = kind;
        this.step = step;
        this.result = result;
        this.reads = reads;
        this.operation = step instanceof Step.Compute compute ? compute.operation() : Operation.ADD;
    }

    <S extends Step> S step(Class<S> type) {
        return Objects.requireNonNull(type.cast(step));
    }

    JointChoice choice() {
        return Objects.requireNonNull(choice);
    }

    /** The registers that it writes. */
    int[] writes() {
        return choice != null ? choice.results : result == NO_RESULT ? new int[0] : new int[] {result};
    }

    /** Whether play branches or comes round again here, or ends. */
    boolean isMergePoint() {
        return kind == Kind.DRAW || kind == Kind.LAP || kind == Kind.CHOOSE || kind == Kind.END;
    }

    boolean isWrite() {
        return kind == Kind.STORE || kind == Kind.INCREASE || kind == Kind.RETIRE;
    }

    boolean isArithmetic() {
        return kind == Kind.COMPUTE || kind == Kind.MOVE || kind == Kind.SELECT;
    }

    /** Whether it ends a lap of a loop whose limit is kept by the driver, and not by the states. */
    boolean hasFarLimit() {
        return kind == Kind.LAP && step(Step.Loop.class).limit() < Step.Loop.COUNTED;
    }

    /** Does its arithmetic. */
    void calculate(long[] registers) {
        long first = registers[reads[0]];
        registers[result] = kind == Kind.COMPUTE
                ? operation.apply(first, registers[reads[1]])
                : kind == Kind.SELECT ? registers[reads[first != 0 ? 1 : 2]] : first;
    }

    /** What a draw can give. */
    Distribution die(long[] registers) {
        long input = registers[reads[0]];
        double odds = (double) input / Step.Chance.CERTAIN;
        return step instanceof Step.Roll roll ? roll.dice().get((int) input) : Distribution.of(0, 1 - odds, odds);
    }
}
