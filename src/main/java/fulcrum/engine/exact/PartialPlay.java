package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Plays on from a decision with only some of its fields known: partial evaluation. What is left to do is written down
 * as a list of numbers, so that equal lists mean equal futures, whatever the other fields hold.
 */
final class PartialPlay {
    /** No number of a program is this far from 0. */
    private static final long UNKNOWN = Long.MIN_VALUE;

    /** Instructions played so far. */
    long work;

    private final Code code;
    private final LiveRegisters live;
    private final long[] registers;

    /** @param live knows about every branch and merge point */
    PartialPlay(Code code, LiveRegisters live) {
        this.code = code;
        this.live = live;
        registers = code.registers();
    }

    /** For each action in turn, as far as the next merge point, or a branch that depends on what is not known. */
    List<Long> residue(MergePoint point, int[] fields, long[] values) {
        List<Long> residue = new ArrayList<>();
        JointChoice choice = point.instruction.choice();
        for (int action = 0; action < choice.legal[0].length; action++) {
            for (int register : point.registers) {
                registers[register] = UNKNOWN;
            }
            for (int i = 0; i < fields.length; i++) {
                registers[point.registers[fields[i]]] = values[i];
            }
            if (action == 0) {
                leave(point.at, residue);
            }
            registers[choice.results[0]] = action;
            stopAt(playFrom(point.at + 1, residue), residue);
        }
        return residue;
    }

    /** Gives the instruction at which it stops. */
    private int playFrom(int first, List<Long> residue) {
        for (int at = first; ; at++, work++) {
            BatchInstruction instruction = code.instructions.get(at);
            boolean known = isKnown(instruction);
            if (instruction.isMergePoint() || (instruction.kind == Kind.SKIP_UNLESS && !known)) {
                return at;
            } else if (instruction.kind == Kind.SKIP_UNLESS) {
                at = registers[instruction.reads[0]] == 0 ? instruction.target - 1 : at;
            } else if (!known || !workOut(instruction)) {
                leave(at, residue);
            }
        }
    }

    private boolean isKnown(BatchInstruction instruction) {
        for (int register : instruction.reads) {
            if (registers[register] == UNKNOWN) {
                return false;
            }
        }
        return true;
    }

    /** False if it does more than set a register, or may fail. */
    private boolean workOut(BatchInstruction instruction) {
        if (instruction.isArithmetic()) {
            instruction.calculate(registers);
            return true;
        }
        if (!instruction.keeps || code.isSummed(instruction.result)) {
            return false;
        }
        Variable variable = code.variable(instruction.result);
        long value = registers[instruction.reads[0]]
                + (instruction.kind == Kind.INCREASE ? registers[instruction.result] : 0);
        boolean fits = variable.range().contains(value);
        if (fits) {
            registers[instruction.result] = Math.min(value, code.relevance.ceiling(variable));
        }
        return fits;
    }

    /** Writes the instruction down, with those of its operands that are known. */
    private void leave(int at, List<Long> residue) {
        BatchInstruction instruction = code.instructions.get(at);
        residue.add((long) at);
        for (int register : instruction.reads) {
            residue.add(registers[register]);
        }
        for (int register : instruction.writes()) {
            registers[register] = UNKNOWN;
        }
    }

    private void stopAt(int at, List<Long> residue) {
        residue.add((long) at);
        BitSet held = live.before(at);
        for (int register = held.nextSetBit(0); register >= 0; register = held.nextSetBit(register + 1)) {
            residue.add(registers[register]);
            work++;
        }
    }
}
