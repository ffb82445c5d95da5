package fulcrum.program;

import java.util.ArrayList;
import java.util.List;

/** A run of steps that is being written: the whole trial, or the body of a {@code when} or a loop. */
final class Block {
    private final Script script;
    private final int loopDepth;
    private final List<Step> steps = new ArrayList<>();
    private boolean open = true;

    Block(Script script, int loopDepth) {
        this.script = script;
        this.loopDepth = loopDepth;
    }

    Script script() {
        return script;
    }

    int loopDepth() {
        return loopDepth;
    }

    boolean isOpen() {
        return open;
    }

    void add(Step step) {
        steps.add(step);
    }

    List<Step> close() {
        open = false;
        return List.copyOf(steps);
    }

    void requireOpen() {
        if (!open) {
            throw new IllegalStateException("A number was used after the end of the block that made it."
                    + " Keep it in a variable that is declared before that block.");
        }
    }
}
