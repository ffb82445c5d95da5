package fulcrum.engine.sample.circuit;

import java.util.Objects;

/** Works out how long each node's register must be kept, and what each region reads from outside. */
final class Lifetimes {
    static final int FOR_EVER = Integer.MAX_VALUE;

    private final int[] lastRead;
    private Region region;

    private Lifetimes(Circuit circuit) {
        region = circuit.root;
        lastRead = new int[circuit.nodes.size()];
        for (int node = 0; node < lastRead.length; node++) {
            lastRead[node] = node;
        }
        lastRead[Wire.NO.node()] = FOR_EVER;
    }

    /** For each node, the last node that needs it. */
    static int[] measure(Circuit circuit) {
        Lifetimes lifetimes = new Lifetimes(circuit);
        for (int i = 0; i < circuit.order.size(); i++) {
            lifetimes.play(circuit.nodes, circuit.order.get(i));
        }
        lifetimes.lastRead[circuit.counted.node()] = FOR_EVER;
        return lifetimes.lastRead;
    }

    private void play(Netlist nodes, int node) {
        if (nodes.isGate(node)) {
            for (int gate = node; gate != 0; gate = nodes.feeder(gate)) {
                for (int which = 0; which < Netlist.INPUTS; which++) {
                    read(nodes.inputNode(gate, which), node);
                }
            }
        } else if (nodes.part(node) instanceof Task task) {
            for (Wire input : task.inputs) {
                read(input.node(), node);
            }
        } else if (node == region.end) {
            leave();
        } else {
            enter((Region) nodes.part(node));
        }
    }

    private void enter(Region inner) {
        for (Carry carry : inner.carries) {
            read(carry.initial.node(), inner.start);
        }
        region = inner;
    }

    private void leave() {
        for (Carry carry : region.carries) {
            read(carry.next.node(), region.end);
        }
        // The next lap reads them again.
        for (int i = 0; region.loops && i < region.imports.size(); i++) {
            lastRead[region.imports.get(i)] = region.end;
        }
        region = Objects.requireNonNull(region.parent);
    }

    private void read(int node, int reader) {
        for (Region around = region; lastRead[node] <= around.start; around = Objects.requireNonNull(around.parent)) {
            around.imports.add(node);
        }
        lastRead[node] = Math.max(lastRead[node], reader);
    }
}
