package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Operand;
import java.util.function.BiFunction;

/** A decision diagram's gates, which are worked out once, in a circuit of their own, and then copied onto any wires. */
final class Subcircuit {
    private final Netlist nodes;
    private final int gates;
    private final Wire[] inputs;
    private final Wire[] outputs;

    Subcircuit(int inputCount, BiFunction<Circuit, Wire[], Wire[]> drawing) {
        Circuit original = new Circuit(64);
        inputs = original.task(new Wire[0], inputCount, 0).outputs;
        nodes = original.nodes;
        int before = nodes.size();
        outputs = drawing.apply(original, inputs);
        gates = nodes.size() - before;
    }

    int gates() {
        return gates;
    }

    Wire[] copyOnto(Circuit circuit, Wire[] wires) {
        Wire[] copies = new Wire[nodes.size()];
        copies[Wire.NO.node()] = Wire.NO;
        for (int i = 0; i < inputs.length; i++) {
            copies[inputs[i].node()] = wires[i];
        }
        for (int gate = nodes.size() - gates; gate < nodes.size(); gate++) {
            Wire a = copied(nodes.input(gate, 0), copies);
            Wire b = copied(nodes.input(gate, 1), copies);
            copies[gate] = switch (nodes.kind(gate)) {
                case AND -> circuit.and(a, b);
                case XOR -> circuit.xor(a, b);
                default -> circuit.select(copied(nodes.input(gate, 2), copies), a, b);
            };
        }
        Wire[] answers = new Wire[outputs.length];
        for (int i = 0; i < answers.length; i++) {
            answers[i] = copied(outputs[i].number, copies);
        }
        return answers;
    }

    private static Wire copied(int wire, Wire[] copies) {
        return copies[Operand.number(wire)].notIf(Operand.isInverted(wire));
    }
}
