package fulcrum.engine.sample.circuit;

import static fulcrum.engine.sample.circuit.Wire.NO;
import static fulcrum.engine.sample.circuit.Wire.YES;

import fulcrum.engine.sample.circuit.Node.Kind;
import fulcrum.engine.sample.lanes.Lanes;
import fulcrum.program.Quota;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A circuit that is being built. Gates with a known answer fold away, and equal gates are built once. */
final class Circuit {
    final Region root = new Region(null);

    /** The lanes whose trials count. */
    final Wire counted;

    private Region current = root;
    private final Quota nodes = new Quota("logic gates", 4_000_000, 420);
    private Node[] built = new Node[4096];

    Circuit() {
        Node node = supplied(root);
        node.plane = Lanes.COUNTED;
        counted = node.wire;
    }

    int size() {
        return nodes.used() + 1;
    }

    Wire and(Wire a, Wire b) {
        if (a == NO || b == NO || a == b.not()) {
            return NO;
        }
        if (a == YES || a == b) {
            return b;
        }
        if (b == YES) {
            return a;
        }
        Wire older = a.number() < b.number() ? a : b;
        Wire newer = older == a ? b : a;
        // Masks nest, so one side is often built from the other.
        for (int i = 0; i < 2 && newer.node.kind == Kind.AND; i++) {
            Wire part = newer.node.inputs[i];
            if (part == older) {
                return newer.inverted ? and(older, newer.node.inputs[1 - i].not()) : newer;
            }
            if (part == older.not()) {
                return newer.inverted ? older : NO;
            }
        }
        return gate(Kind.AND, older, newer);
    }

    Wire or(Wire a, Wire b) {
        return and(a.not(), b.not()).not();
    }

    Wire xor(Wire a, Wire b) {
        Node older = a.node.number < b.node.number ? a.node : b.node;
        Node newer = older == a.node ? b.node : a.node;
        Wire plain = older == newer ? NO : older == NO.node ? newer.wire : gate(Kind.XOR, older.wire, newer.wire);
        return plain.notIf(a.inverted != b.inverted);
    }

    Wire select(Wire condition, Wire ifTrue, Wire ifFalse) {
        if (condition == YES || ifTrue == ifFalse) {
            return ifTrue;
        }
        if (condition == NO) {
            return ifFalse;
        }
        if (ifTrue.isConstant() || ifTrue.node == condition.node) {
            return ifTrue == YES || ifTrue == condition ? or(condition, ifFalse) : and(condition.not(), ifFalse);
        }
        if (ifFalse.isConstant() || ifFalse.node == condition.node) {
            return select(condition.not(), ifFalse, ifTrue);
        }
        if (ifTrue == ifFalse.not()) {
            return xor(condition, ifFalse);
        }
        boolean invert = ifFalse.inverted;
        return gate(Kind.SELECT, ifTrue.notIf(invert), ifFalse.notIf(invert), condition)
                .notIf(invert);
    }

    Wire majority(Wire a, Wire b, Wire c) {
        if (c.isConstant()) {
            return c == YES ? or(a, b) : and(a, b);
        }
        if (a.node == b.node) {
            return a == b ? a : c;
        }
        boolean folds = a.isConstant() || b.isConstant() || a.node == c.node || b.node == c.node;
        return folds ? majority(c, a, b) : gate(Kind.MAJORITY, a, b, c);
    }

    Task task(List<Wire> inputs, int outputs, int cost) {
        Task task = new Task(current, inputs, cost);
        for (int i = 0; i < outputs; i++) {
            Node output = supplied(current);
            output.suppliedBy = task;
            task.outputs.add(output);
        }
        current.items.add(task);
        return task;
    }

    /** Opens a region for these lanes, and gives the wire that marks them inside it. */
    Wire open(Wire busy) {
        Region region = new Region(current);
        current.items.add(region);
        current = region;
        return Objects.requireNonNull(carry(busy, true).duringLap).wire;
    }

    Region current() {
        return current;
    }

    Carry carry(Wire initial, boolean readEachLap) {
        Node afterwards = supplied(Objects.requireNonNull(current.parent));
        Carry carry = new Carry(current, initial, readEachLap ? supplied(current) : null, afterwards);
        afterwards.carriedBy = carry;
        if (carry.duringLap != null) {
            carry.duringLap.carriedBy = carry;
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
        return carry.afterwards.wire;
    }

    void close() {
        current.open = false;
        current = Objects.requireNonNull(current.parent);
    }

    private Node supplied(Region region) {
        return new Node(Kind.SUPPLIED, nextNumber(), region);
    }

    private Wire gate(Kind kind, Wire... inputs) {
        int at = place(built, kind, inputs);
        Node node = built[at];
        if (node == null || !node.region.open) {
            node = new Node(kind, nextNumber(), current, inputs);
            current.items.add(node);
            built[at] = node;
            if (size() * 2 > built.length) {
                grow();
            }
        }
        return node.wire;
    }

    /** From 1, since 0 is the constant. */
    private int nextNumber() {
        return nodes.next() + 1;
    }

    private static int place(Node[] table, Kind kind, Wire[] inputs) {
        int hash = kind.ordinal();
        for (Wire input : inputs) {
            hash = (hash + input.number()) * 0x9E3779B1;
        }
        int at = (hash ^ hash >>> 15) & (table.length - 1);
        while (table[at] != null && !(table[at].kind == kind && Arrays.equals(table[at].inputs, inputs))) {
            at = (at + 1) & (table.length - 1);
        }
        return at;
    }

    private void grow() {
        Node[] larger = new Node[Integer.highestOneBit(size()) * 8];
        for (Node node : built) {
            if (node != null && node.region.open) {
                larger[place(larger, node.kind, node.inputs)] = node;
            }
        }
        built = larger;
    }
}
