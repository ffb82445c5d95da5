package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Gates;
import fulcrum.engine.sample.lanes.Operand;
import fulcrum.program.Quota;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A circuit's nodes, numbered in the order of play. Node 0 is the constant. Any other is a gate, a bit that a
 * {@link Part} supplies, or a mark where a part is played.
 *
 * <p>They are columns and not objects, because a sweep walks thousands of circuits, and waits on every pointer.
 */
final class Netlist {
    /** Every gate has this many inputs, so that no walk has to ask. Those that it does not use are the constant. */
    static final int INPUTS = 3;

    private final Quota quota = new Quota("logic gates", 4_000_000, 420);
    private Gates.@Nullable Kind[] kinds;
    private int[] inputs;
    private boolean[] innerInverted;
    private int[] feeders;
    private Region[] regions;
    private @Nullable Part[] parts;

    Netlist(int expected) {
        kinds = new Gates.Kind[expected];
        inputs = new int[expected * INPUTS];
        innerInverted = new boolean[expected];
        feeders = new int[expected];
        regions = new Region[expected];
        parts = new Part[expected];
    }

    int size() {
        return quota.used() + 1;
    }

    int addGate(Region region, Gates.Kind kind, int a, int b, int c) {
        int node = add(region);
        rewire(node, kind, a, b, c, false);
        return node;
    }

    int addPart(Region region, Part part) {
        int node = add(region);
        parts[node] = part;
        return node;
    }

    void rewire(int gate, Gates.Kind kind, int a, int b, int c, boolean invertsInner) {
        kinds[gate] = kind;
        inputs[gate * INPUTS] = a;
        inputs[gate * INPUTS + 1] = b;
        inputs[gate * INPUTS + 2] = c;
        innerInverted[gate] = invertsInner;
    }

    /** Has the gate that feeds an input played with this one. That input becomes b, and keeps only its inversion. */
    void chain(int gate, Gates.Kind kind, int which) {
        int fed = input(gate, which);
        kinds[gate] = kind;
        feeders[gate] = Operand.number(fed);
        inputs[gate * INPUTS + which] = input(gate, 1);
        inputs[gate * INPUTS + 1] = Wire.of(Operand.isInverted(fed)).number;
    }

    /** The gate that is played with this one, or 0. */
    int feeder(int gate) {
        return feeders[gate];
    }

    boolean isGate(int node) {
        return kinds[node] != null;
    }

    boolean is(int node, Gates.Kind kind) {
        return kinds[node] == kind;
    }

    Gates.Kind kind(int gate) {
        return Objects.requireNonNull(kinds[gate]);
    }

    /** The {@linkplain Wire#number number} of the wire into this input. */
    int input(int gate, int which) {
        return inputs[gate * INPUTS + which];
    }

    int inputNode(int gate, int which) {
        return Operand.number(input(gate, which));
    }

    /** Whether a fused gate inverts what it makes of its first two inputs. */
    boolean invertsInner(int gate) {
        return innerInverted[gate];
    }

    Region region(int node) {
        return regions[node];
    }

    Part part(int node) {
        return Objects.requireNonNull(parts[node]);
    }

    private int add(Region region) {
        int node = quota.next() + 1;
        if (node >= kinds.length) {
            kinds = Arrays.copyOf(kinds, node * 2);
            inputs = Arrays.copyOf(inputs, node * 2 * INPUTS);
            innerInverted = Arrays.copyOf(innerInverted, node * 2);
            feeders = Arrays.copyOf(feeders, node * 2);
            regions = Arrays.copyOf(regions, node * 2);
            parts = Arrays.copyOf(parts, node * 2);
        }
        regions[node] = region;
        return node;
    }
}
