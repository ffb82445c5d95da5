package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.LaneNumber;
import fulcrum.engine.sample.lanes.Operand;

/** The register that holds each node's bit. */
final class Layout {
    private final int[] registers;

    Layout(int nodes) {
        registers = new int[nodes];
    }

    int register(int node) {
        return registers[node];
    }

    void place(int node, int register) {
        registers[node] = register;
    }

    /** Where to read the wire of this number. */
    int operand(int wire) {
        return Operand.of(registers[Operand.number(wire)], Operand.isInverted(wire));
    }

    int operand(Wire wire) {
        return operand(wire.number);
    }

    int[] operands(Wire[] wires) {
        int[] found = new int[wires.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = operand(wires[i]);
        }
        return found;
    }

    LaneNumber number(Word word) {
        return new LaneNumber(word.offset, operands(word.bits()));
    }
}
