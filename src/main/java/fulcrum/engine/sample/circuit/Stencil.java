package fulcrum.engine.sample.circuit;

import java.util.List;
import java.util.function.BiFunction;

/** A decision diagram's gates, which are worked out once, in a circuit of their own, and then copied onto any wires. */
final class Stencil {
    private final Circuit original = new Circuit();
    private final List<Node> inputs;
    private final Wire[] outputs;

    Stencil(int inputCount, BiFunction<Circuit, List<Wire>, Wire[]> drawing) {
        inputs = original.task(List.of(), inputCount, 0).outputs;
        outputs = drawing.apply(original, inputs.stream().map(node -> node.wire).toList());
    }

    int gates() {
        return original.root.items.size() - 1;
    }

    Wire[] copyOnto(Circuit circuit, List<Wire> wires) {
        Wire[] copies = new Wire[original.size()];
        copies[Wire.NO.node.number] = Wire.NO;
        for (int i = 0; i < inputs.size(); i++) {
            copies[inputs.get(i).number] = wires.get(i);
        }
        for (Item item : original.root.items) {
            if (item instanceof Node gate) {
                Wire[] in = copied(gate.inputs, copies);
                copies[gate.number] = switch (gate.kind) {
                    case AND -> circuit.and(in[0], in[1]);
                    case XOR -> circuit.xor(in[0], in[1]);
                    default -> circuit.select(in[2], in[0], in[1]);
                };
            }
        }
        return copied(outputs, copies);
    }

    private static Wire[] copied(Wire[] wires, Wire[] copies) {
        Wire[] copied = new Wire[wires.length];
        for (int i = 0; i < wires.length; i++) {
            copied[i] = copies[wires[i].node.number].notIf(wires[i].inverted);
        }
        return copied;
    }
}
