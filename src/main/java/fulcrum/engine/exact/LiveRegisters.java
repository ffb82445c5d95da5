package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Which registers may still be read: the usual backward analysis, for any account of what an instruction reads. */
final class LiveRegisters {
    interface Transfer {
        /** Turns what is live after the instruction into what is live before it. */
        void apply(int at, BitSet live, BitSet liveAtTarget);
    }

    private static final BitSet NONE = new BitSet();

    private final Map<Integer, BitSet> kept = new HashMap<>();

    /** @param wanted the instructions that will be asked about, and all that are jumped to */
    LiveRegisters(Code code, BitSet wanted, Transfer transfer) {
        boolean changed;
        do {
            changed = false;
            BitSet live = new BitSet();
            for (int at = code.instructions.size() - 1; at >= 0; at--) {
                BatchInstruction instruction = code.instructions.get(at);
                boolean jumps = instruction.kind == Kind.SKIP_UNLESS || instruction.kind == Kind.LAP;
                transfer.apply(at, live, jumps ? kept.getOrDefault(instruction.target, NONE) : NONE);
                if (wanted.get(at) && !live.equals(kept.get(at))) {
                    kept.put(at, (BitSet) live.clone());
                    changed = true;
                }
            }
        } while (changed);
    }

    /** Where any path may be taken, and every instruction reads all its operands. */
    static LiveRegisters of(Code code, BitSet wanted) {
        return new LiveRegisters(code, wanted, (at, live, liveAtTarget) -> {
            BatchInstruction instruction = code.instructions.get(at);
            live.or(liveAtTarget);
            for (int register : instruction.writes()) {
                live.clear(register);
            }
            for (int register : instruction.reads) {
                live.set(register, code.held(register) != null);
            }
        });
    }

    BitSet before(int at) {
        return Objects.requireNonNull(kept.get(at));
    }
}
