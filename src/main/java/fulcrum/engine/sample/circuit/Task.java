package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Instruction;
import java.util.function.Function;

/** Work that is not a gate: drawing, counting, calling a function. One with no outputs is always needed. */
final class Task extends Part {
    final Wire[] inputs;
    final Wire[] outputs;

    /** Roughly, in gates. */
    final int cost;

    /** The node that marks where it is played. */
    int mark;

    /** Called once its wires have registers. */
    Function<Layout, Instruction> instruction = layout -> {
        throw new IllegalStateException("The task was given no instruction");
    };

    Task(Wire[] inputs, int outputs, int cost) {
        this.inputs = inputs;
        this.outputs = new Wire[outputs];
        this.cost = cost;
    }
}
