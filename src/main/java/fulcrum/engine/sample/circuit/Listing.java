package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Gates;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instructions of one region as they are written out, with neighbouring gates gathered into runs. */
final class Listing {
    private final List<Instruction> instructions = new ArrayList<>();
    private int[] code = new int[Gates.STRIDE * 32];
    private int length;
    private long cost;
    private @Nullable Node latest;

    /** Roughly, in gates. */
    long cost() {
        return cost;
    }

    void add(Instruction instruction, long gates) {
        endRun();
        instructions.add(instruction);
        cost += gates;
    }

    void add(Node gate) {
        Wire[] in = gate.operands();
        Wire absorbed = gate.absorbed;
        int c = in.length > 2 ? in[2].operand() : Operand.NO;
        Node sum = latest;
        latest = gate;
        if (sum != null && isCarryOf(sum, gate)) {
            length -= Gates.STRIDE;
            cost--;
            add(
                    in.length > 2 ? Gates.Kind.FULL_ADDER : Gates.Kind.HALF_ADDER,
                    gate.wire.operand(),
                    in[0].operand(),
                    in[1].operand(),
                    c,
                    Operand.of(sum.plane, sum.storedInverted ^ isOddlyInverted(sum) ^ isOddlyInverted(gate)));
            return;
        }
        add(
                kindOf(gate),
                gate.wire.operand(),
                in[0].operand(),
                in[1].operand(),
                c,
                Operand.of(0, absorbed != null && absorbed.inverted));
    }

    void copy(Wire from, int plane, boolean inverted) {
        latest = null;
        add(Gates.Kind.COPY, Operand.of(plane, inverted), from.operand(), Operand.NO, Operand.NO, Operand.NO);
    }

    List<Instruction> finish() {
        endRun();
        return List.copyOf(instructions);
    }

    /** Whether the two are the outputs of one adder, whose inputs need then be read only once. */
    private static boolean isCarryOf(Node sum, Node carry) {
        boolean half = kindOf(sum) == Gates.Kind.XOR && kindOf(carry) == Gates.Kind.AND;
        if (!half && !(kindOf(sum) == Gates.Kind.XOR_XOR && kindOf(carry) == Gates.Kind.MAJORITY)) {
            return false;
        }
        Wire[] added = sum.operands();
        for (Wire input : carry.inputs) {
            if (input.node != added[0].node
                    && input.node != added[1].node
                    && input.node != added[added.length - 1].node) {
                return false;
            }
        }
        return true;
    }

    private static boolean isOddlyInverted(Node gate) {
        boolean odd = gate.absorbed != null && gate.absorbed.inverted;
        for (Wire operand : gate.operands()) {
            odd ^= operand.inverted;
        }
        return odd;
    }

    private static Gates.Kind kindOf(Node gate) {
        Wire absorbed = gate.absorbed;
        boolean innerAnd = absorbed != null && absorbed.node.kind == Node.Kind.AND;
        return switch (gate.kind) {
            case AND -> absorbed == null ? Gates.Kind.AND : innerAnd ? Gates.Kind.AND_AND : Gates.Kind.XOR_AND;
            case XOR -> absorbed == null ? Gates.Kind.XOR : innerAnd ? Gates.Kind.AND_XOR : Gates.Kind.XOR_XOR;
            case SELECT -> Gates.Kind.SELECT;
            case MAJORITY -> Gates.Kind.MAJORITY;
            case CONSTANT, SUPPLIED -> throw new IllegalArgumentException("Not a gate");
        };
    }

    private void add(Gates.Kind kind, int result, int a, int b, int c, int last) {
        if (length == code.length) {
            code = Arrays.copyOf(code, length * 2);
        }
        code[length++] = kind.ordinal();
        code[length++] = result;
        code[length++] = a;
        code[length++] = b;
        code[length++] = c;
        code[length++] = last;
        cost++;
    }

    private void endRun() {
        latest = null;
        if (length > 0) {
            instructions.add(new Gates(Arrays.copyOf(code, length)));
            length = 0;
        }
    }
}
