package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Lanes;
import fulcrum.engine.sample.lanes.Laps;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Gives every node a plane, and writes the circuit out as instructions. */
final class Scheduler {
    /** A guess at how many laps a loop's busy lanes still have to play. */
    private static final int LAPS_AHEAD = 3;

    private static final int RELEASED = -1;

    private final Planes planes = new Planes();

    int planes() {
        return planes.count();
    }

    Listing write(Region region) {
        Listing listing = new Listing();
        for (Item item : region.items) {
            if (item instanceof Region inner) {
                storeAs(inner.busy().initial, false, region);
            }
        }
        for (Item item : region.items) {
            if (item instanceof Node gate) {
                // Freeing first lets a gate overwrite its own input.
                for (Wire operand : gate.operands()) {
                    releaseIfDone(operand.node, gate.position);
                }
                gate.plane = planes.take();
                listing.add(gate);
            } else if (item instanceof Task task) {
                task.outputs.forEach(output -> output.plane = planes.take());
                listing.add(task.instruction.get(), task.cost);
                task.inputs.forEach(input -> releaseIfDone(input.node, task.position));
                task.outputs.forEach(output -> releaseIfDone(output, task.position));
            } else if (item instanceof Region inner) {
                writeLaps(inner, listing);
            }
        }
        return listing;
    }

    private void writeLaps(Region region, Listing outer) {
        List<Node> inherited = new ArrayList<>();
        region.carries.forEach(carry -> begin(carry, outer, inherited));
        region.carries.forEach(carry -> releaseIfDone(carry.initial.node, region.position));
        Listing body = write(region);
        int[] swaps = endLap(region, body);

        List<Node> read = new ArrayList<>(region.imports);
        List<Node> written = new ArrayList<>();
        for (Carry carry : region.carries) {
            if (carry.duringLap != null && (carry.duringLap.needed || carry == region.busy())) {
                read.add(carry.duringLap);
            }
            if (carry.afterwards.needed) {
                written.add(carry.afterwards);
            }
        }
        long ahead = body.cost() * (region.loops ? LAPS_AHEAD : 1);
        Laps.Planes used = new Laps.Planes(region.busy().afterwards.plane, planesOf(read), planesOf(written), swaps);
        outer.add(new Laps(body.finish(), used, region.allowsMoreThan, ahead), ahead);

        region.imports.forEach(node -> releaseIfDone(node, region.end));
        for (Carry carry : region.carries) {
            releaseIfDone(carry.next.node, region.end);
            releaseIfDone(carry.afterwards, region.end);
        }
    }

    /** Puts a carry's first value in its plane: by taking over the plane that holds it, where nothing else will miss it. */
    private void begin(Carry carry, Listing outer, List<Node> inherited) {
        Region region = carry.region;
        Node from = carry.initial.node;
        Node home = carry.afterwards;
        boolean spare = from.plane >= Lanes.FIRST_FREE
                && from.liveUntil <= (carry.duringLap == null ? region.end : region.position)
                && !(carry == region.busy() && carry.initial.readsInverted())
                && !inherited.contains(from);
        if (spare) {
            inherited.add(from);
            home.plane = planes.share(from.plane);
            home.storedInverted = carry.initial.readsInverted();
        } else {
            home.plane = planes.take();
            outer.copy(carry.initial, home.plane, false);
        }
        if (carry.duringLap != null && carry.duringLap.needed) {
            planes.share(home.plane);
        }
        if (carry.duringLap != null) {
            carry.duringLap.plane = home.plane;
            carry.duringLap.storedInverted = home.storedInverted;
        }
        storeAs(carry.next, home.storedInverted, region);
    }

    /** A gate that is yet to be written can store either form of its bit, which spares a copy. */
    private static void storeAs(Wire wire, boolean inverted, Region unwritten) {
        if (wire.node.isGate() && wire.node.region == unwritten) {
            wire.node.storedInverted = inverted != wire.inverted;
        }
    }

    /** The planes to swap so that each carry holds its next value. A value that cannot give up its plane is copied. */
    private int[] endLap(Region region, Listing body) {
        int[] swaps = new int[region.carries.size() * 2];
        int length = 0;
        List<Node> given = new ArrayList<>();
        List<Integer> copies = new ArrayList<>();
        for (Carry carry : region.carries) {
            Node home = carry.afterwards;
            Node next = carry.next.node;
            boolean upright = carry.next.readsInverted() == home.storedInverted;
            if (upright && next.plane == home.plane) {
                continue;
            }
            int source = next.plane;
            if (upright && next.region == region && planes.hasOneHolder(source) && !given.contains(next)) {
                given.add(next);
            } else {
                source = planes.take();
                copies.add(source);
                body.copy(carry.next, source, home.storedInverted);
            }
            swaps[length++] = home.plane;
            swaps[length++] = source;
        }
        copies.forEach(planes::release);
        return Arrays.copyOf(swaps, length);
    }

    private void releaseIfDone(Node node, int position) {
        if (node.plane >= Lanes.FIRST_FREE && node.liveUntil <= position && node.liveUntil != RELEASED) {
            node.liveUntil = RELEASED;
            planes.release(node.plane);
        }
    }

    private static int[] planesOf(List<Node> nodes) {
        int[] numbers = new int[nodes.size()];
        Arrays.setAll(numbers, i -> nodes.get(i).plane);
        return numbers;
    }
}
