package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Work that is not a gate: drawing, counting, calling a function. One with no outputs is always needed. */
final class Task extends Item {
    final Region region;
    final List<Wire> inputs;
    final List<Node> outputs = new ArrayList<>();

    /** Roughly, in gates. */
    final int cost;

    /** Called once its wires have planes. */
    Supplier<Instruction> instruction = () -> {
        throw new IllegalStateException("The task was given no instruction");
    };

    Task(Region region, List<Wire> inputs, int cost) {
        this.region = region;
        this.inputs = inputs;
        this.cost = cost;
    }
}
