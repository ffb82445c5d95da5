package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Gates.Kind;
import fulcrum.engine.sample.lanes.Operand;

/** Drops whatever no result depends on, and fuses gates that have one reader into that reader. */
final class Pruning {
    private final Netlist nodes;
    private final Ints order;
    private final int[] readers;

    /** The nodes that are read, in the order found, with a spare place. */
    private final int[] found;

    private int foundCount;

    private Pruning(Circuit circuit) {
        nodes = circuit.nodes;
        readers = new int[nodes.size()];
        found = new int[nodes.size()];
        order = circuit.order;
        readers[Wire.NO.node()] = 1;
    }

    static Pruning prune(Circuit circuit) {
        Pruning pruning = new Pruning(circuit);
        pruning.needResults(circuit.root);
        pruning.needWhatIsRead();
        dropUnneeded(circuit.root);
        circuit.order.keepIfCounted(pruning.readers);
        pruning.fuse();
        circuit.order.keepIfCounted(pruning.readers);
        pruning.chain();
        circuit.order.keepIfCounted(pruning.readers);
        return pruning;
    }

    boolean isRead(Wire wire) {
        return readers[wire.node()] > 0;
    }

    private void needResults(Region region) {
        for (Task task : region.tasks) {
            if (task.outputs.length == 0) {
                need(task);
            }
        }
        region.inner.forEach(this::needResults);
    }

    private void needWhatIsRead() {
        for (int i = 0; i < foundCount; i++) {
            int node = found[i];
            if (nodes.isGate(node)) {
                for (int which = 0; which < Netlist.INPUTS; which++) {
                    read(nodes.inputNode(node, which));
                }
            } else if (nodes.part(node) instanceof Carry carry) {
                need(carry);
            } else if (nodes.part(node) instanceof Task task) {
                need(task);
            }
        }
    }

    /** With no branch, since the processor cannot guess which reader is the first. */
    private void read(int node) {
        found[foundCount] = node;
        foundCount += 1 - Integer.signum(readers[node]++);
    }

    private void need(Task task) {
        if (!task.needed) {
            task.needed = true;
            readers[task.mark] = 1;
            for (Wire input : task.inputs) {
                read(input.node());
            }
            need(nodes.region(task.mark));
        }
    }

    private void need(Carry carry) {
        if (!carry.needed) {
            carry.needed = true;
            read(carry.initial.node());
            read(carry.next.node());
            need(carry.region);
        }
    }

    private void need(Region region) {
        if (!region.needed && region.parent != null) {
            region.needed = true;
            readers[region.start] = 1;
            readers[region.end] = 1;
            need(region.busy());
            need(region.parent);
        }
    }

    private static void dropUnneeded(Region region) {
        region.carries.removeIf(carry -> !carry.needed);
        region.inner.removeIf(inner -> !inner.needed);
        region.inner.forEach(Pruning::dropUnneeded);
    }

    private void fuse() {
        for (int i = order.size() - 1; i >= 0; i--) {
            int gate = order.get(i);
            if (isPair(gate) && readers[gate] > 0 && !absorb(gate, 1)) {
                absorb(gate, 0);
            }
        }
    }

    private boolean absorb(int gate, int which) {
        int inner = nodes.inputNode(gate, which);
        if (readers[inner] != 1 || !isPair(inner) || nodes.region(inner) != nodes.region(gate)) {
            return false;
        }
        Kind kind = nodes.is(gate, Kind.AND)
                ? nodes.is(inner, Kind.AND) ? Kind.AND_AND : Kind.XOR_AND
                : nodes.is(inner, Kind.AND) ? Kind.AND_XOR : Kind.XOR_XOR;
        nodes.rewire(
                gate,
                kind,
                nodes.input(inner, 0),
                nodes.input(inner, 1),
                nodes.input(gate, 1 - which),
                Operand.isInverted(nodes.input(gate, which)));
        readers[inner] = 0;
        return true;
    }

    private void chain() {
        for (int i = order.size() - 1; i >= 0; i--) {
            int gate = order.get(i);
            if (readers[gate] == 0) {
                continue;
            }
            if (nodes.is(gate, Kind.SELECT)) {
                chain(gate, Kind.SELECT_CHAIN, 1);
            } else if (nodes.is(gate, Kind.AND_AND) && !chain(gate, Kind.AND_AND_CHAIN, 1)) {
                chain(gate, Kind.AND_AND_CHAIN, 0);
            } else if (nodes.is(gate, Kind.MAJORITY)) {
                chain(gate, Kind.MAJORITY_CHAIN, 2);
            }
        }
    }

    /** @param which an input that may change places with b */
    private boolean chain(int gate, Kind chained, int which) {
        int feeder = nodes.inputNode(gate, which);
        if (readers[feeder] != 1 || !nodes.is(feeder, nodes.kind(gate)) || nodes.region(feeder) != nodes.region(gate)) {
            return false;
        }
        nodes.chain(gate, chained, which);
        readers[feeder] = 0;
        return true;
    }

    private boolean isPair(int node) {
        return nodes.is(node, Kind.AND) || nodes.is(node, Kind.XOR);
    }
}
