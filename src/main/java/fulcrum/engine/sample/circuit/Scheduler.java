package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.LaneLoop;
import fulcrum.engine.sample.lanes.Lanes;

/** Gives every node a register, and writes the circuit out as instructions. */
final class Scheduler {
    private final Netlist nodes;
    private final Pruning pruned;
    private final Ints order;
    private final int[] lastRead;
    private final Layout layout;
    private final RegisterPool registers = new RegisterPool();
    private int written;
    private int regions;

    Scheduler(Circuit circuit, Pruning pruned, int[] lastRead) {
        nodes = circuit.nodes;
        this.pruned = pruned;
        order = circuit.order;
        this.lastRead = lastRead;
        layout = new Layout(nodes.size());
        layout.place(circuit.counted.node(), Lanes.COUNTED);
    }

    int registers() {
        return registers.count();
    }

    Listing write(Region region) {
        Listing listing = new Listing(nodes, layout);
        while (written < order.size()) {
            int node = order.get(written++);
            if (nodes.isGate(node)) {
                writeGate(node, listing);
            } else if (nodes.part(node) instanceof Task task) {
                writeTask(task, listing);
            } else if (node == region.end) {
                break;
            } else {
                writeLaps((Region) nodes.part(node), listing);
            }
        }
        return listing;
    }

    private void writeGate(int gate, Listing listing) {
        // Freeing first lets a gate overwrite its own input.
        for (int reader = gate; reader != 0; reader = nodes.feeder(reader)) {
            for (int which = 0; which < Netlist.INPUTS; which++) {
                releaseIfDone(nodes.inputNode(reader, which), gate);
            }
        }
        layout.place(gate, registers.take());
        listing.add(gate);
    }

    private void writeTask(Task task, Listing listing) {
        for (Wire output : task.outputs) {
            layout.place(output.node(), registers.take());
        }
        listing.add(task.instruction.apply(layout), task.cost);
        for (Wire input : task.inputs) {
            releaseIfDone(input.node(), task.mark);
        }
        for (Wire output : task.outputs) {
            releaseIfDone(output.node(), task.mark);
        }
    }

    private void writeLaps(Region region, Listing outer) {
        Ints inherited = new Ints(region.carries.size());
        for (Carry carry : region.carries) {
            begin(carry, outer, inherited);
        }
        for (Carry carry : region.carries) {
            releaseIfDone(carry.initial.node(), region.start);
        }
        Listing body = write(region);
        LaneLoop.Cost cost = new LaneLoop.Cost(regions++, body.taskCost(), body.likelyCost(), region.loops);
        outer.addRegion(new LaneLoop(body.finish(), operandsOf(region), region.allowsMoreThan, cost), body.cost());
        for (int i = 0; i < region.imports.size(); i++) {
            releaseIfDone(region.imports.get(i), region.end);
        }
        for (Carry carry : region.carries) {
            releaseIfDone(carry.next.node(), region.end);
            releaseIfDone(carry.afterwards.node(), region.end);
        }
    }

    private LaneLoop.Operands operandsOf(Region region) {
        Ints read = new Ints(region.imports.size() + region.carries.size());
        Ints changed = new Ints(region.carries.size());
        Ints homes = new Ints(region.carries.size());
        Ints next = new Ints(region.carries.size());
        for (int i = 0; i < region.imports.size(); i++) {
            read.add(layout.operand(Wire.numberOf(region.imports.get(i))));
        }
        for (Carry carry : region.carries) {
            int home = layout.operand(carry.afterwards);
            if (carry.isReadEachLap() && (pruned.isRead(carry.duringLap) || carry == region.busy())) {
                read.add(home);
            }
            if (pruned.isRead(carry.afterwards)) {
                changed.add(home);
            }
            if (layout.operand(carry.next) != home) {
                homes.add(home);
                next.add(layout.operand(carry.next));
            }
        }
        int busy = layout.operand(region.busy().afterwards);
        return new LaneLoop.Operands(busy, read.toArray(), changed.toArray(), homes.toArray(), next.toArray());
    }

    /** Puts a carry's first value in its register: by taking over the one that holds it, where nothing else will miss it. */
    private void begin(Carry carry, Listing outer, Ints inherited) {
        Region region = carry.region;
        int from = carry.initial.node();
        boolean spare = lastRead[from] <= (carry.isReadEachLap() ? region.start : region.end)
                && !carry.initial.isInverted()
                && !inherited.contains(from);
        int home = spare ? registers.share(layout.register(from)) : registers.take();
        if (spare) {
            inherited.add(from);
        } else {
            outer.copy(carry.initial, home);
        }
        layout.place(carry.afterwards.node(), home);
        if (carry.isReadEachLap()) {
            layout.place(carry.duringLap.node(), pruned.isRead(carry.duringLap) ? registers.share(home) : home);
        }
    }

    private void releaseIfDone(int node, int now) {
        if (lastRead[node] <= now) {
            lastRead[node] = Lifetimes.FOR_EVER;
            registers.release(layout.register(node));
        }
    }
}
