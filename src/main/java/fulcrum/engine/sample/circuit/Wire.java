package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Operand;
import java.util.List;

/** A node's bit, or its opposite. There is one wire of each, so wires compare by identity. */
final class Wire {
    static final Wire NO = new Node(Node.Kind.CONSTANT, 0, new Region(null)).wire;
    static final Wire YES = NO.not();

    final Node node;
    final boolean inverted;
    private final Wire opposite;

    Wire(Node node) {
        this.node = node;
        this.inverted = false;
        this.opposite = new Wire(this);
    }

    private Wire(Wire plain) {
        this.node = plain.node;
        this.inverted = true;
        this.opposite = plain;
    }

    static Wire of(boolean constant) {
        return constant ? YES : NO;
    }

    Wire not() {
        return opposite;
    }

    Wire notIf(boolean invert) {
        return invert ? opposite : this;
    }

    boolean isConstant() {
        return this == NO || this == YES;
    }

    int number() {
        return node.number * 2 + (inverted ? 1 : 0);
    }

    /** Whether its plane holds its opposite. */
    boolean readsInverted() {
        return inverted != node.storedInverted;
    }

    /** Where to read it, once its node has a plane. */
    int operand() {
        return Operand.of(node.plane, readsInverted());
    }

    static int[] operands(List<Wire> wires) {
        int[] operands = new int[wires.size()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = wires.get(i).operand();
        }
        return operands;
    }
}
