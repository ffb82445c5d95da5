package fulcrum.program;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A run of steps that is being written: the whole trial, or the body of a {@code when} or a loop. */
public final class StepBlock {
    private final Script script;
    private final int depth;
    private final int loopDepth;
    private final List<Step> steps = new ArrayList<>();
    private boolean open = true;
    private @Nullable StepBlock joined;

    StepBlock(Script script) {
        this.script = script;
        this.depth = 0;
        this.loopDepth = 0;
    }

    StepBlock(StepBlock outer, boolean loops) {
        this.script = outer.script;
        this.depth = outer.depth + 1;
        this.loopDepth = outer.loopDepth + (loops ? 1 : 0);
    }

    Script script() {
        return script;
    }

    int depth() {
        return joined == null ? depth : joined.depth();
    }

    int loopDepth() {
        return loopDepth;
    }

    /** Whether its steps are still being written, so that all which follows comes after them in every trial. */
    public boolean isOpen() {
        return joined == null ? open : joined.isOpen();
    }

    void add(Step step) {
        steps.add(step);
    }

    /** Whether its steps are so few, and so free of luck and effects, that every trial may as well play them. */
    boolean isArithmetic(int most) {
        return steps.size() <= most && steps.stream().allMatch(Step::isArithmetic);
    }

    /** Hands its steps, and the values that they made, to the block around it. */
    void join(StepBlock outer) {
        outer.steps.addAll(steps);

        joined = outer;
    }

    List<Step> close() {
        open = false;
        return List.copyOf(steps);
    }

    void requireOpen() {
        if (!isOpen()) {
            throw new IllegalStateException("A number was used after the end of the block that made it."
                    + " Keep it in a variable that is declared before that block.");
        }
    }
}
