package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.NO;
import static fulcrum.engine.sample.lanes.Operand.inversion;
import static fulcrum.engine.sample.lanes.Operand.isConstant;
import static fulcrum.engine.sample.lanes.Operand.number;

import fulcrum.engine.sample.lanes.Gates.Kind;

/**
 * Plays gates on one set of lanes. In a typical game, half of them have an input that is the same in every lane just
 * then, such as a high digit, an early round's state, or a choice that nobody made. Those fold.
 */
final class GatePlayer extends Folding {
    private static final Kind[] KINDS = Kind.values();
    private static final int TEMPORARY = Operand.of(Lanes.TEMPORARY, false);

    private final Lanes lanes;
    private final Registers registers;
    private final long[][] planes;

    /** The register for the result of the next loop. All other operands in fields and variables here are planes'. */
    private int target;

    GatePlayer(Lanes lanes) {
        this.lanes = lanes;
        registers = lanes.registers;
        planes = registers.planes;
    }

    /** Plays the gate at this place in the code, and gives how much of the code it took. */
    int play(int[] code, int at) {
        Kind kind = KINDS[code[at]];
        int a = registers.read(code[at + 2]);
        int b = registers.read(code[at + 3]);
        int c = registers.read(code[at + 4]);
        int last = code[at + 5];
        target = code[at + 1];
        int result = switch (kind) {
            case COPY -> a;
            case AND -> and(a, b);
            case XOR -> xor(a, b);
            case SELECT -> select(c, a, b);
            case MAJORITY -> majority(a, b, c);
            case AND_AND, AND_XOR, XOR_AND, XOR_XOR -> fused(kind, a, b, last, c);
            case HALF_ADDER, FULL_ADDER -> add(a, b, c, last);
            case SELECT_CHAIN, MAJORITY_CHAIN, AND_AND_CHAIN -> chained(kind, a, b, c, code, at);
        };
        registers.assign(code[at + 1], result);
        return kind.isChain() ? 2 * Gates.STRIDE : Gates.STRIDE;
    }

    @Override
    protected int gate(Kind kind, int a, int b, int c) {
        return gate(kind, a, b, NO, c);
    }

    private int gate(Kind kind, int a, int b, int inner, int c) {
        int n = pass();
        long[] d = lanes.output(target);
        long[] x = planes[number(a)];
        long[] y = planes[number(b)];
        long[] z = planes[number(c)];
        // Folding leaves both inputs of an XOR upright, and b of a SELECT.
        switch (kind) {
            case AND -> PlaneLoops.and(d, x, inversion(a), y, inversion(b), n);
            case XOR -> PlaneLoops.xor(d, x, y, n);
            case SELECT -> PlaneLoops.select(d, x, inversion(a), y, z, inversion(c), n);
            case MAJORITY -> PlaneLoops.majority(d, x, inversion(a), y, inversion(b), z, inversion(c), n);
            case AND_AND ->
                PlaneLoops.andAnd(d, x, inversion(a), y, inversion(b), inversion(inner), z, inversion(c), n);
            case AND_XOR -> PlaneLoops.andXor(d, x, inversion(a), y, inversion(b), z, inversion(inner ^ c), n);
            case XOR_AND -> PlaneLoops.xorAnd(d, x, y, inversion(a ^ b ^ inner), z, inversion(c), n);
            default -> PlaneLoops.xorXor(d, x, y, z, inversion(a ^ b ^ inner ^ c), n);
        }
        return lanes.foldIfUniform(target);
    }

    private int fused(Kind kind, int a, int b, int inner, int c) {
        boolean firstAnd = kind == Kind.AND_AND || kind == Kind.AND_XOR;
        boolean thenAnd = kind == Kind.AND_AND || kind == Kind.XOR_AND;
        if (thenAnd && c == NO) {
            return NO;
        }
        if (!isConstant(a) && !isConstant(b) && !isConstant(c) && number(a) != number(b)) {
            return gate(kind, a, b, inner, c);
        }
        // At most one of the two needs a loop.
        int first = (firstAnd ? and(a, b) : xor(a, b)) ^ inner;
        return thenAnd ? and(first, c) : xor(first, c);
    }

    /** Gives the carry, and puts the sum in this register. */
    private int add(int a, int b, int c, int sum) {
        if (isConstant(c)) {
            // With a third input of 1, an adder is its own mirror image.
            return addTwo(a ^ c, b ^ c, sum ^ c) ^ c;
        }
        return isConstant(a) || isConstant(b) ? add(c, Math.max(a, b), Math.min(a, b), sum) : adder(a, b, c, sum);
    }

    private int addTwo(int a, int b, int sum) {
        if (!isConstant(a) && !isConstant(b) && number(a) != number(b)) {
            return adder(a, b, NO, sum);
        }
        // Held first, since the sum's register may be the last to hold the carry's plane, and the other way round.
        int carry = and(a, b);
        registers.assign(TEMPORARY, xor(a, b));
        registers.assign(target, carry);
        registers.assign(sum, registers.read(TEMPORARY));
        registers.assign(TEMPORARY, NO);
        return carry;
    }

    private int adder(int a, int b, int c, int sum) {
        int n = pass();
        long[] carries = lanes.output(target);
        long[] sums = lanes.output(sum);
        long[] x = planes[number(a)];
        long[] y = planes[number(b)];
        if (c == NO) {
            PlaneLoops.halfAdder(carries, sums, x, inversion(a), y, inversion(b), n);
        } else {
            PlaneLoops.fullAdder(carries, sums, x, inversion(a), y, inversion(b), planes[number(c)], inversion(c), n);
        }
        lanes.foldIfUniform(sum);
        return lanes.foldIfUniform(target);
    }

    /** @param flip whether the gate inverts what the next in the code feeds it */
    private int chained(Kind kind, int a, int flip, int c, int[] code, int at) {
        int feeder = at + Gates.STRIDE;
        int p = registers.read(code[feeder + 2]);
        int q = registers.read(code[feeder + 3]);
        int r = registers.read(code[feeder + 4]);
        if (!isConstant(Math.min(Math.min(a, c), Math.min(p, Math.min(q, r))))) {
            int n = pass();
            ChainedGates.run(
                    kind, planes, lanes.output(target), a, flip, code[at + 5], c, p, q, code[feeder + 5], r, n);
            return lanes.foldIfUniform(target);
        }
        boolean needsFeeder =
                kind == Kind.SELECT_CHAIN ? c != Operand.YES : kind == Kind.MAJORITY_CHAIN || (a != NO && c != NO);
        int result = target;
        target = TEMPORARY;
        registers.assign(TEMPORARY, needsFeeder ? link(kind, p, q, code[feeder + 5], r) : NO);
        target = result;
        registers.assign(result, link(kind, a, registers.read(TEMPORARY) ^ flip, code[at + 5], c));
        registers.assign(TEMPORARY, NO);
        return registers.read(result);
    }

    private int link(Kind chain, int a, int b, int inner, int c) {
        return chain == Kind.SELECT_CHAIN
                ? select(c, a, b)
                : chain == Kind.MAJORITY_CHAIN ? majority(a, b, c) : fused(Kind.AND_AND, a, b, inner, c);
    }

    /** Notes the cost of a loop over the planes, and gives its length. */
    private int pass() {
        lanes.work += lanes.words;
        return lanes.words;
    }
}
