package fulcrum.engine.sample.circuit;

import org.jspecify.annotations.Nullable;

/** One bit of every trial: the output of a gate, or a bit that a task or a region supplies. */
final class Node extends Item {
    enum Kind {
        CONSTANT,
        SUPPLIED,
        AND,
        XOR,
        /** {@code inputs[2] ? inputs[0] : inputs[1]} */
        SELECT,
        MAJORITY
    }

    final Kind kind;
    final int number;
    final Region region;
    final Wire[] inputs;
    final Wire wire = new Wire(this);

    @Nullable
    Task suppliedBy;

    @Nullable
    Carry carriedBy;

    int readers;

    /** The input whose gate is worked out inside this one, and needs no plane. */
    @Nullable
    Wire absorbed;

    int lastRead;
    int liveUntil;
    int plane;

    /** Whether its plane holds the opposite bit, to spare a copy. */
    boolean storedInverted;

    Node(Kind kind, int number, Region region, Wire... inputs) {
        this.kind = kind;
        this.number = number;
        this.region = region;
        this.inputs = inputs;
    }

    boolean isGate() {
        return inputs.length > 0;
    }

    boolean isPair() {
        return kind == Kind.AND || kind == Kind.XOR;
    }

    /** The wires that it reads once an input is absorbed: that input's two, then its own other one. */
    Wire[] operands() {
        if (absorbed == null) {
            return inputs;
        }
        return new Wire[] {absorbed.node.inputs[0], absorbed.node.inputs[1], inputs[inputs[0] == absorbed ? 1 : 0]};
    }
}
