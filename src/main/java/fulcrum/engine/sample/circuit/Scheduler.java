package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.LaneLoop;
import fulcrum.engine.sample.lanes.Lanes;

/** Gives every node a plane, and writes the circuit out as instructions. */
final class Scheduler {
    private final Netlist nodes;
    private final Pruning pruned;
    private final Ints order;
    private final int[] lastRead;
    private final Layout layout;
    private final Planes planes = new Planes();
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

    int planes() {
        return planes.count();
    }

    Listing write(Region region) {
        Listing listing = new Listing(nodes, layout);
        for (Region inner : region.inner) {
            storeAs(inner.busy().initial, false, region);
        }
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
        layout.place(gate, planes.take());
        listing.add(gate);
    }

    private void writeTask(Task task, Listing listing) {
        for (Wire output : task.outputs) {
            layout.place(output.node(), planes.take());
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
        int[] swaps = endLap(region, body);
        LaneLoop.Cost cost = new LaneLoop.Cost(regions++, body.ownCost(), body.cost(), region.loops);
        outer.addRegion(new LaneLoop(body.finish(), planesOf(region, swaps), region.allowsMoreThan, cost), body.cost());
        for (int i = 0; i < region.imports.size(); i++) {
            releaseIfDone(region.imports.get(i), region.end);
        }
        for (Carry carry : region.carries) {
            releaseIfDone(carry.next.node(), region.end);
            releaseIfDone(carry.afterwards.node(), region.end);
        }
    }

    private LaneLoop.Planes planesOf(Region region, int[] swaps) {
        Ints read = new Ints(region.imports.size() + region.carries.size());
        Ints changed = new Ints(region.carries.size());
        for (int i = 0; i < region.imports.size(); i++) {
            read.add(layout.plane(region.imports.get(i)));
        }
        for (Carry carry : region.carries) {
            int home = layout.plane(carry.afterwards.node());
            if (carry.isReadEachLap() && (pruned.isRead(carry.duringLap) || carry == region.busy())) {
                read.add(home);
            }
            if (pruned.isRead(carry.afterwards)) {
                changed.add(home);
            }
        }
        return new LaneLoop.Planes(
                layout.plane(region.busy().afterwards.node()), read.toArray(), changed.toArray(), swaps);
    }

    /** Puts a carry's first value in its plane: by taking over the plane that holds it, where nothing else will miss it. */
    private void begin(Carry carry, Listing outer, Ints inherited) {
        Region region = carry.region;
        int from = carry.initial.node();
        boolean spare = lastRead[from] <= (carry.isReadEachLap() ? region.start : region.end)
                && !(carry == region.busy() && layout.readsInverted(carry.initial))
                && !inherited.contains(from);
        int home = spare ? planes.share(layout.plane(from)) : planes.take();
        boolean inverted = spare && layout.readsInverted(carry.initial);
        if (spare) {
            inherited.add(from);
        } else {
            outer.copy(carry.initial, home, false);
        }
        layout.place(carry.afterwards.node(), home);
        layout.store(carry.afterwards.node(), inverted);
        if (carry.isReadEachLap()) {
            layout.place(carry.duringLap.node(), pruned.isRead(carry.duringLap) ? planes.share(home) : home);
            layout.store(carry.duringLap.node(), inverted);
        }
        storeAs(carry.next, inverted, region);
    }

    /** A gate that is yet to be written can store either form of its bit, which spares a copy. */
    private void storeAs(Wire wire, boolean inverted, Region unwritten) {
        if (nodes.isGate(wire.node()) && nodes.region(wire.node()) == unwritten) {
            layout.store(wire.node(), inverted != wire.isInverted());
        }
    }

    /** The planes to swap so that each carry holds its next value. A value that cannot give up its plane is copied. */
    private int[] endLap(Region region, Listing body) {
        Ints swaps = new Ints(region.carries.size() * 2);
        Ints given = new Ints(region.carries.size());
        Ints copies = new Ints(0);
        for (Carry carry : region.carries) {
            int home = layout.plane(carry.afterwards.node());
            boolean inverted = layout.readsInverted(carry.afterwards);
            int next = carry.next.node();
            int source = layout.plane(next);
            boolean upright = layout.readsInverted(carry.next) == inverted;
            if (upright && source == home) {
                continue;
            }
            if (upright && nodes.region(next) == region && planes.hasOneHolder(source) && !given.contains(next)) {
                given.add(next);
            } else {
                source = planes.take();
                copies.add(source);
                body.copy(carry.next, source, inverted);
            }
            swaps.add(home);
            swaps.add(source);
        }
        for (int i = 0; i < copies.size(); i++) {
            planes.release(copies.get(i));
        }
        return swaps.toArray();
    }

    private void releaseIfDone(int node, int now) {
        if (lastRead[node] <= now) {
            lastRead[node] = Lifetimes.FOR_EVER;
            planes.release(layout.plane(node));
        }
    }
}
