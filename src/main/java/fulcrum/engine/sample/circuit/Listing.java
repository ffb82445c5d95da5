package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Gates;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The instructions of one region as they are written out, with neighbouring gates gathered into runs. */
final class Listing {
    private final List<Instruction> instructions = new ArrayList<>();
    private int[] code = new int[Gates.STRIDE * 32];
    private int length;
    private long cost;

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
        add(
                kindOf(gate),
                gate.wire.operand(),
                in[0].operand(),
                in[1].operand(),
                c,
                absorbed != null && absorbed.inverted);
    }

    void copy(Wire from, int plane, boolean inverted) {
        add(Gates.Kind.COPY, Operand.of(plane, inverted), from.operand(), Operand.NO, Operand.NO, false);
    }

    List<Instruction> finish() {
        endRun();
        return List.copyOf(instructions);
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

    private void add(Gates.Kind kind, int result, int a, int b, int c, boolean innerInverted) {
        if (length == code.length) {
            code = Arrays.copyOf(code, length * 2);
        }
        code[length++] = kind.ordinal();
        code[length++] = result;
        code[length++] = a;
        code[length++] = b;
        code[length++] = c;
        code[length++] = Operand.of(0, innerInverted);
        cost++;
    }

    private void endRun() {
        if (length > 0) {
            instructions.add(new Gates(Arrays.copyOf(code, length)));
            length = 0;
        }
    }
}
