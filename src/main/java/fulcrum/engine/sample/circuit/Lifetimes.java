package fulcrum.engine.sample.circuit;

import java.util.Objects;

/** Works out how long each node's plane must be kept, and what each region reads from outside. */
final class Lifetimes {
    private Lifetimes() {}

    static void measure(Region root) {
        number(root, 0);
        recordReads(root);
    }

    private static int number(Region region, int first) {
        int position = first;
        for (Item item : region.items) {
            item.position = ++position;
            if (item instanceof Region inner) {
                position = number(inner, position);
            }
        }
        region.end = position + 1;
        return region.end;
    }

    private static void recordReads(Region region) {
        for (Item item : region.items) {
            if (item instanceof Node gate) {
                for (Wire operand : gate.operands()) {
                    read(operand, region, item.position);
                }
            } else if (item instanceof Task task) {
                task.inputs.forEach(input -> read(input, region, item.position));
            } else if (item instanceof Region inner) {
                inner.carries.forEach(carry -> read(carry.initial, region, inner.position));
                recordReads(inner);
                inner.carries.forEach(carry -> read(carry.next, inner, inner.end));
            }
        }
    }

    private static void read(Wire wire, Region where, int position) {
        if (wire.isConstant()) {
            return;
        }
        Node node = wire.node;
        int until = position;
        for (Region region = where; region != node.region; region = Objects.requireNonNull(region.parent)) {
            if (node.lastRead <= region.position) {
                region.imports.add(node);
            }
            // The next lap reads it again.
            until = region.loops ? region.end : until;
        }
        node.lastRead = position;
        node.liveUntil = Math.max(node.liveUntil, until);
    }
}
