package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Operand;
import java.util.Arrays;
import java.util.List;

/** A node's bit, or its opposite. There is one wire of each, so wires compare by identity. */
final class Wire {
    static final Wire NO = new Wire(0);
    static final Wire YES = NO.not();
    private static final Wire[] DIGITS = {NO, YES};

    /** By node. A wire is only a number, so every circuit starts with these, and makes its own once it outgrows them. */
    static final Wire[] FIRST = extended(new Wire[] {NO}, 4096);

    /** Its node, as an {@link Operand}. */
    final int number;

    private final Wire opposite;

    private Wire(int node) {
        number = numberOf(node);
        opposite = new Wire(this);
    }

    private Wire(Wire plain) {
        number = plain.number + 1;
        opposite = plain;
    }

    static Wire of(boolean constant) {
        return constant ? YES : NO;
    }

    /** One binary digit of a constant. */
    static Wire digit(long constant, int position) {
        return DIGITS[(int) (constant >> position) & 1];
    }

    static Wire[] extended(Wire[] byNode, int nodes) {
        Wire[] more = Arrays.copyOf(byNode, nodes);
        for (int node = byNode.length; node < nodes; node++) {
            more[node] = new Wire(node);
        }
        return more;
    }

    static Wire[] joined(List<Wire[]> groups) {
        return groups.stream().flatMap(Arrays::stream).toArray(Wire[]::new);
    }

    /** Of the node's own bit. */
    static int numberOf(int node) {
        return Operand.of(node, false);
    }

    int node() {
        return Operand.number(number);
    }

    boolean isInverted() {
        return Operand.isInverted(number);
    }

    Wire not() {
        return opposite;
    }

    Wire notIf(boolean invert) {
        return invert ? opposite : this;
    }

    boolean isConstant() {
        return node() == 0;
    }
}
