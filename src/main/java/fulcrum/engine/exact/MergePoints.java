package fulcrum.engine.exact;

import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.program.Amount;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Range;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the instructions at which equal states merge, and which registers are still to be read at each. */
final class MergePoints {
    private static final int MOST_FALLS = 1_000_000;

    private final Code code;
    private final List<Instruction> instructions;
    private final BitSet jumpedTo = new BitSet();
    private final BitSet loopStarts = new BitSet();

    /** At each instruction that is jumped to, draws, or ends a run of arithmetic that may hold a draw. */
    private final Map<Integer, BitSet> liveAt = new HashMap<>();

    private final BitSet wanted = new BitSet();

    private MergePoints(Code code) {
        this.code = code;
        instructions = code.instructions;
        for (Instruction instruction : instructions) {
            if (instruction.kind == Kind.SKIP_UNLESS || instruction.kind == Kind.LAP) {
                jumpedTo.set(instruction.target);
            }
            if (instruction.kind == Kind.LAP) {
                loopStarts.set(instruction.target);
            }
        }
        wanted.or(jumpedTo);
        for (int at = 0; at < instructions.size(); at++) {
            if (isPoint(at)) {
                wanted.set(at);
            }
            if (instructions.get(at).kind == Kind.DRAW) {
                wanted.set(at + 1);
                wanted.set(endOfRun(at));
            }
        }
    }

    /** For each instruction, its merge point if it has one. */
    static @Nullable MergePoint[] of(Code code) {
        MergePoints finder = new MergePoints(code);
        boolean changed;
        do {
            changed = finder.walkBackwards();
        } while (changed);
        return finder.points();
    }

    private boolean isPoint(int at) {
        Kind kind = instructions.get(at).kind;
        return at == 0 || kind == Kind.DRAW || kind == Kind.LAP || kind == Kind.CHOOSE || kind == Kind.END;
    }

    private boolean walkBackwards() {
        boolean changed = false;
        BitSet live = new BitSet();
        for (int at = instructions.size() - 1; at >= 0; at--) {
            Instruction instruction = instructions.get(at);
            if (instruction.kind == Kind.SKIP_UNLESS || instruction.kind == Kind.LAP) {
                live.or(liveAt.getOrDefault(instruction.target, new BitSet()));
            }
            for (int register : instruction.writes()) {
                live.clear(register);
            }
            for (int register : instruction.reads) {
                if (code.held(register) != null) {
                    live.set(register);
                }
            }
            if (wanted.get(at) && !live.equals(liveAt.get(at))) {
                liveAt.put(at, (BitSet) live.clone());
                changed = true;
            }
        }
        return changed;
    }

    private @Nullable MergePoint[] points() {
        @Nullable MergePoint[] points = new MergePoint[instructions.size()];
        int dieBefore = Instruction.NO_RESULT;
        int rolledUpTo = 0;
        for (int at = 0; at < points.length; at++) {
            Instruction instruction = instructions.get(at);
            dieBefore = loopStarts.get(at) ? Instruction.NO_RESULT : dieBefore;
            boolean draws = instruction.kind == Kind.DRAW;
            if (isPoint(at) && at >= rolledUpTo) {
                JointRoll roll = draws ? rollAt(at) : null;
                boolean merges = !draws || mayMerge(at, dieBefore);
                points[at] = new MergePoint(at, instruction, knownAt(at), merges, roll, false);
                rolledUpTo = roll == null ? at : roll.end;
            }
            dieBefore = draws ? instruction.result : dieBefore;
        }
        return points;
    }

    /** While the die before is still to be read, no two of its outcomes can have met. */
    private boolean mayMerge(int at, int dieBefore) {
        return dieBefore == Instruction.NO_RESULT || !live(at).get(dieBefore);
    }

    /** The draw with all the draws and arithmetic after it, if that leaves fewer outcomes to follow; or else alone. */
    private JointRoll rollAt(int at) {
        int end = endOfRun(at);
        int last = at;
        double faces = sizeOf(instructions.get(at).result);
        double falls = faces;
        for (int next = at + 1; next < end; next++) {
            if (instructions.get(next).kind == Kind.DRAW) {
                if (mayMerge(next, instructions.get(last).result)) {
                    end = next;
                } else {
                    falls *= sizeOf(instructions.get(next).result);
                    last = next;
                }
            }
        }
        if (falls <= MOST_FALLS) {
            JointRoll whole = new JointRoll(code, at, end, live(end), falls);
            double results = 1;
            for (int register : whole.results) {
                results *= sizeOf(register);
            }
            if (last > at || results < faces) {
                return whole;
            }
        }
        return new JointRoll(code, at, at + 1, live(at + 1), faces);
    }

    private int endOfRun(int first) {
        int end = first + 1;
        while (!jumpedTo.get(end)
                && (instructions.get(end).isArithmetic() || instructions.get(end).kind == Kind.DRAW)) {
            end++;
        }
        return end;
    }

    private double sizeOf(int register) {
        Range range = Objects.requireNonNull(code.held(register)).range();
        return range.max() - range.min() + 1.0;
    }

    private BitSet live(int at) {
        return Objects.requireNonNull(liveAt.get(at));
    }

    private List<PolicyLookup.Known> knownAt(int at) {
        List<PolicyLookup.Known> known = new ArrayList<>();
        BitSet live = live(at);
        for (int register = live.nextSetBit(0); register >= 0; register = live.nextSetBit(register + 1)) {
            Amount amount = Objects.requireNonNull(code.held(register));
            known.add(new PolicyLookup.Known(amount, code.relevance.ceiling(amount)));
        }
        return known;
    }
}
