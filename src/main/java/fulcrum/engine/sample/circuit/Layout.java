package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.LaneNumber;
import fulcrum.engine.sample.lanes.Operand;

/** Where each node's bit is kept: in which plane, and whether as its opposite, which can spare a copy. */
final class Layout {
    private final int[] operands;

    Layout(int nodes) {
        operands = new int[nodes];
    }

    int plane(int node) {
        return Operand.plane(operands[node]);
    }

    boolean storesInverted(int node) {
        return Operand.isInverted(operands[node]);
    }

    void place(int node, int plane) {
        operands[node] = Operand.of(plane, storesInverted(node));
    }

    void store(int node, boolean inverted) {
        operands[node] = Operand.of(plane(node), inverted);
    }

    /** Where to read the wire of this number. */
    int operand(int wire) {
        return Operand.notIf(operands[Wire.node(wire)], Wire.isInverted(wire));
    }

    int operand(Wire wire) {
        return operand(wire.number);
    }

    /** Whether the wire's plane holds its opposite. */
    boolean readsInverted(Wire wire) {
        return Operand.isInverted(operand(wire));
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
