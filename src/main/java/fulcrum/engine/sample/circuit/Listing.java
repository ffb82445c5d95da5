package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Gates;
import fulcrum.engine.sample.lanes.Gates.Kind;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The instructions of one region as they are written out, with neighbouring gates gathered into runs. */
final class Listing {
    private static final int NO_GATE = 0;

    private final Netlist nodes;
    private final Layout layout;
    private final List<Instruction> instructions = new ArrayList<>();
    private int[] code = new int[Gates.STRIDE * 32];
    private int length;
    private long cost;
    private long ofTasks;
    private long ofRegions;
    private int latest = NO_GATE;

    Listing(Netlist nodes, Layout layout) {
        this.nodes = nodes;
        this.layout = layout;
    }

    /** Roughly, in gates. */
    long cost() {
        return cost;
    }

    void add(Instruction instruction, long gates) {
        endRun();
        instructions.add(instruction);
        cost += gates;
        ofTasks += gates;
    }

    /** Of its own tasks. What its gates cost is known only in play. */
    long taskCost() {
        return ofTasks - ofRegions;
    }

    /** Supposing that the regions within it play half the time, and that a quarter of all work folds away. */
    long likelyCost() {
        return (cost - ofRegions / 2) * 3 / 4;
    }

    void addRegion(Instruction region, long gates) {
        add(region, gates);
        ofRegions += gates;
    }

    void add(int gate) {
        Kind kind = nodes.kind(gate);
        int last = Operand.of(0, nodes.invertsInner(gate));
        if (isCarryOf(latest, gate)) {
            length -= Gates.STRIDE;
            cost--;
            kind = kind == Kind.AND ? Kind.HALF_ADDER : Kind.FULL_ADDER;
            last = Operand.of(layout.register(latest), isOddlyInverted(latest) ^ isOddlyInverted(gate));
        }
        latest = gate;
        add(kind, layout.operand(Wire.numberOf(gate)), operand(gate, 0), operand(gate, 1), operand(gate, 2), last);
        if (nodes.feeder(gate) != NO_GATE) {
            add(nodes.feeder(gate));
            latest = NO_GATE;
        }
    }

    void copy(Wire from, int register) {
        latest = NO_GATE;
        add(Kind.COPY, Operand.of(register, false), layout.operand(from), Operand.NO, Operand.NO, Operand.NO);
    }

    List<Instruction> finish() {
        endRun();
        return instructions;
    }

    private int operand(int gate, int which) {
        return layout.operand(nodes.input(gate, which));
    }

    /** Whether the two are the outputs of one adder, whose inputs need then be read only once. */
    private boolean isCarryOf(int sum, int carry) {
        boolean half = nodes.is(sum, Kind.XOR) && nodes.is(carry, Kind.AND);
        if (!half && !(nodes.is(sum, Kind.XOR_XOR) && nodes.is(carry, Kind.MAJORITY))) {
            return false;
        }
        for (int which = 0; which < Netlist.INPUTS; which++) {
            int input = nodes.inputNode(carry, which);
            if (input != nodes.inputNode(sum, 0)
                    && input != nodes.inputNode(sum, 1)
                    && input != nodes.inputNode(sum, 2)) {
                return false;
            }
        }
        return true;
    }

    private boolean isOddlyInverted(int gate) {
        return nodes.invertsInner(gate)
                ^ Operand.isInverted(nodes.input(gate, 0) ^ nodes.input(gate, 1) ^ nodes.input(gate, 2));
    }

    private void add(Kind kind, int result, int a, int b, int c, int last) {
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
        latest = NO_GATE;
        if (length > 0) {
            instructions.add(new Gates(Arrays.copyOf(code, length)));
            length = 0;
        }
    }
}
