package fulcrum.engine.exact;

import fulcrum.program.Amount;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An instruction at which play branches or comes round again, and the registers that are still to be read there. */
final class MergePoint {
    final int at;
    final BatchInstruction instruction;
    final List<PolicyLookup.Known> known;

    /** The register of each field. */
    final int[] registers;

    final List<DeadFields.Rule> forgetting;

    /** What stands in each field when it has been forgotten. */
    final long[] blanks;

    /** False where no two outcomes can have met since the die before, so that play goes straight on. */
    final boolean keepsStates;

    /** The dice that begin here, if any do. */
    final @Nullable JointRoll roll;

    /** For the states that pass a loop's limit here, which need edges of their own. */
    final boolean leavesLoop;

    private volatile KeyLayout layout;

    MergePoint(
            int at,
            BatchInstruction instruction,
            List<PolicyLookup.Known> known,
            List<DeadFields.Rule> forgetting,
            boolean keepsStates,
            @Nullable JointRoll roll,
            boolean leavesLoop) {
        this.at = at;
        this.instruction = instruction;
        this.known = known;
        this.forgetting = forgetting;
        this.keepsStates = keepsStates;
        this.roll = roll;
        this.leavesLoop = leavesLoop;
        registers = new int[known.size()];
        List<Range> limits = new ArrayList<>();
        for (PolicyLookup.Known field : known) {
            registers[limits.size()] = field.amount().slot();
            limits.add(new Range(field.amount().range().min(), field.ceiling()));
        }
        blanks = limits.stream().mapToLong(limit -> limit.clamp(0)).toArray();
        layout = KeyLayout.of(limits);
    }

    MergePoint exit() {
        return new MergePoint(at, instruction, known, forgetting, true, null, true);
    }

    /** The widest so far. */
    KeyLayout layout() {
        return layout;
    }

    synchronized KeyLayout widen(List<Range> values) {
        layout = layout.widened(values);
        return layout;
    }

    /** The fields of a trial that has forgotten nothing, as its state holds them. */
    long[] asHeld(long[] fields) {
        long[] held = forgetting.isEmpty() ? fields : fields.clone();
        for (DeadFields.Rule rule : forgetting) {
            boolean applies = true;
            for (int register : rule.checked()) {
                applies &= rule.sets().mayHold(register, held[fieldOf(register)]);
            }
            for (int i = 0; applies && i < rule.dead().length; i++) {
                int field = fieldOf(rule.dead()[i]);
                held[field] = blanks[field];
            }
        }
        return held;
    }

    /** Its value, given those of the fields. It is a field or a constant. */
    long valueOf(Amount amount, long[] fields) {
        int field = fieldOf(amount.slot());
        return field < 0 ? amount.range().min() : fields[field];
    }

    /** The field that holds this register, or -1. */
    int fieldOf(int register) {
        return Math.max(-1, Arrays.binarySearch(registers, register));
    }
}
