package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Folding;
import fulcrum.engine.sample.lanes.Gates.Kind;
import fulcrum.engine.sample.lanes.Operand;
import java.util.Objects;

/** A circuit that is being built. Gates with a known answer fold away, and equal gates are built once. */
final class Circuit {
    final Netlist nodes;
    final Region root = new Region(null);

    /** The lanes whose trials count. */
    final Wire counted;

    /** The gates, and the marks of tasks and regions. */
    final Ints order;

    private final Folding logic = new Folding() {
        @Override
        protected int gate(Kind kind, int a, int b, int c) {
            return kind == Kind.AND ? conjunction(a, b) : shared(kind, a, b, c);
        }
    };

    private Region current = root;
    private Wire[] wires = Wire.FIRST;
    private int[] built;

    Circuit(int expectedNodes) {
        nodes = new Netlist(expectedNodes);
        order = new Ints(expectedNodes);
        built = new int[Integer.highestOneBit(expectedNodes) * 4];
        counted = supplied(root, root);
    }

    Wire and(Wire a, Wire b) {
        return wire(logic.and(a.number, b.number));
    }

    Wire or(Wire a, Wire b) {
        return wire(logic.or(a.number, b.number));
    }

    Wire xor(Wire a, Wire b) {
        return wire(logic.xor(a.number, b.number));
    }

    Wire select(Wire condition, Wire ifTrue, Wire ifFalse) {
        return wire(logic.select(condition.number, ifTrue.number, ifFalse.number));
    }

    Wire majority(Wire a, Wire b, Wire c) {
        return wire(logic.majority(a.number, b.number, c.number));
    }

    Task task(Wire[] inputs, int outputs, int cost) {
        Task task = new Task(inputs, outputs, cost);
        for (int i = 0; i < outputs; i++) {
            task.outputs[i] = supplied(current, task);
        }
        task.mark = mark(task);
        current.tasks.add(task);
        return task;
    }

    /** Opens a region for these lanes, and gives the wire that marks them inside it. */
    Wire open(Wire busy) {
        Region region = new Region(current);
        region.start = mark(region);
        current.inner.add(region);
        current = region;
        return carry(busy, true).duringLap;
    }

    Region current() {
        return current;
    }

    Carry carry(Wire initial, boolean readEachLap) {
        Carry carry = new Carry(current, initial);
        carry.afterwards = supplied(Objects.requireNonNull(current.parent), carry);
        if (readEachLap) {
            carry.duringLap = supplied(current, carry);
            carry.next = carry.duringLap;
        }
        current.carries.add(carry);
        return carry;
    }

    /** A bit after the open region, which is a branch: what it became there, or what it was if the branch is skipped. */
    Wire branched(Wire before, Wire inside) {
        if (before == inside) {
            return before;
        }
        Carry carry = carry(before, false);
        carry.next = inside;
        return carry.afterwards;
    }

    void close() {
        current.end = mark(current);
        current = Objects.requireNonNull(current.parent);
    }

    private Wire wire(int number) {
        return wires[Operand.number(number)].notIf(Operand.isInverted(number));
    }

    private int mark(Part part) {
        int node = nodes.addPart(current, part);
        order.add(node);
        return node;
    }

    private Wire supplied(Region region, Part part) {
        return attach(nodes.addPart(region, part));
    }

    private Wire attach(int node) {
        if (node >= wires.length) {
            wires = Wire.extended(wires, node + node / 4);
        }
        return wires[node];
    }

    /** Masks nest, so one side is often built from the other. */
    private int conjunction(int older, int newer) {
        int node = Operand.number(newer);
        for (int i = 0; i < 2; i++) {
            if (nodes.inputNode(node, i) == Operand.number(older) && nodes.is(node, Kind.AND)) {
                if (nodes.input(node, i) != older) {
                    return Operand.isInverted(newer) ? older : Operand.NO;
                }
                return Operand.isInverted(newer) ? logic.and(older, Operand.not(nodes.input(node, 1 - i))) : newer;
            }
        }
        return shared(Kind.AND, older, newer, Operand.NO);
    }

    private int shared(Kind kind, int a, int b, int c) {
        int at = place(kind, a, b, c);
        if (built[at] != 0 && nodes.region(built[at]).isOpen()) {
            return Wire.numberOf(built[at]);
        }
        int node = nodes.addGate(current, kind, a, b, c);
        order.add(node);
        built[at] = node;
        if (node * 2 > built.length) {
            grow();
        }
        return attach(node).number;
    }

    private int place(Kind kind, int a, int b, int c) {
        int hash = (((a + kind.ordinal()) * 0x9E3779B1 + b) * 0x9E3779B1 + c) * 0x9E3779B1;
        int last = built.length - 1;
        int at = (hash ^ hash >>> 15) & last;
        while (built[at] != 0 && !isGate(built[at], kind, a, b, c)) {
            at = (at + 1) & last;
        }
        return at;
    }

    private boolean isGate(int node, Kind kind, int a, int b, int c) {
        return nodes.input(node, 0) == a
                && nodes.input(node, 1) == b
                && nodes.input(node, 2) == c
                && nodes.is(node, kind);
    }

    private void grow() {
        int[] gates = built;
        built = new int[Integer.highestOneBit(nodes.size()) * 8];
        for (int gate : gates) {
            if (gate != 0 && nodes.region(gate).isOpen()) {
                built[place(nodes.kind(gate), nodes.input(gate, 0), nodes.input(gate, 1), nodes.input(gate, 2))] = gate;
            }
        }
    }
}
