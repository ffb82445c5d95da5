package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Amount;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Range;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the instructions at which equal states merge, and which registers are still to be read at each. */
final class MergePoints {
    private static final int MOST_FALLS = 1_000_000;

    private final Code code;
    private final List<BatchInstruction> instructions;
    private final BitSet jumpedTo = new BitSet();
    private final BitSet loopStarts = new BitSet();

    private final LiveRegisters live;
    private final Map<Integer, List<DeadFields.Rule>> rules;
    private final PartialPlay partialPlay;
    private final Set<Variable> lasting;

    MergePoints(Code code) {
        this.code = code;
        instructions = code.instructions;
        for (BatchInstruction instruction : instructions) {
            if (instruction.kind == Kind.SKIP_UNLESS || instruction.kind == Kind.LAP) {
                jumpedTo.set(instruction.target);
            }
            if (instruction.kind == Kind.LAP) {
                loopStarts.set(instruction.target);
            }
        }
        BitSet guards = DeadFields.guardsOf(code);
        BitSet points = new BitSet();
        BitSet alsoAsked = new BitSet();
        BitSet wanted = (BitSet) jumpedTo.clone();
        for (int at = 0; at < instructions.size(); at++) {
            BatchInstruction instruction = instructions.get(at);
            points.set(at, isPoint(at));
            if (instruction.kind == Kind.SKIP_UNLESS) {
                alsoAsked.set(at);
            }
            if (instruction.kind == Kind.DRAW || (instruction.result >= 0 && guards.get(instruction.result))) {
                wanted.set(at + 1);
            }
            if (instruction.kind == Kind.DRAW) {
                wanted.set(endOfRun(at));
                alsoAsked.set(at, endOfRun(at));
            }
        }
        wanted.or(points);
        alsoAsked.or(wanted);
        live = LiveRegisters.of(code, alsoAsked);
        rules = guards.isEmpty() ? Map.of() : DeadFields.of(code, guards, points, wanted, live);
        rules.values().stream().flatMap(List::stream).forEach(rule -> code.mayForget(rule.dead()));
        partialPlay = new PartialPlay(code, live);
        lasting = Set.copyOf(Retirements.outermost(code.program));
    }

    @Nullable
    EquivalentFields equivalentFieldsAt(MergePoint point) {
        return EquivalentFields.at(point, partialPlay, lasting);
    }

    private boolean isPoint(int at) {
        return at == 0 || instructions.get(at).isMergePoint();
    }

    /** For each instruction, its merge point if it has one. */
    @Nullable
    MergePoint[] points() {
        @Nullable MergePoint[] points = new MergePoint[instructions.size()];
        int dieBefore = BatchInstruction.NO_RESULT;
        int rolledUpTo = 0;
        for (int at = 0; at < points.length; at++) {
            BatchInstruction instruction = instructions.get(at);
            dieBefore = loopStarts.get(at) ? BatchInstruction.NO_RESULT : dieBefore;
            boolean draws = instruction.kind == Kind.DRAW;
            if (isPoint(at) && at >= rolledUpTo) {
                int poolEnd = draws ? endOfPool(at) : at;
                JointRoll roll =
                        poolEnd > at ? new JointRoll(code, at, poolEnd, live, MOST_FALLS) : draws ? rollAt(at) : null;
                boolean merges = !draws || mayMerge(at, dieBefore);
                points[at] = new MergePoint(
                        at, instruction, knownAt(at), rules.getOrDefault(at, List.of()), merges, roll, false);
                // A pool's later dice can be reached without its first, and so keep points of their own.
                rolledUpTo = roll == null || poolEnd > at ? at : roll.end;
            }
            dieBefore = draws ? instruction.result : dieBefore;
        }
        return points;
    }

    /** While the die before is still to be read, no two of its outcomes can have met. */
    private boolean mayMerge(int at, int dieBefore) {
        return dieBefore == BatchInstruction.NO_RESULT || !live.before(at).get(dieBefore);
    }

    /** The draw with all the draws and arithmetic after it, if that leaves fewer outcomes to follow; or else alone. */
    private JointRoll rollAt(int at) {
        int end = endOfRun(at);
        int last = at;
        boolean chained = true;
        double faces = sizeOf(instructions.get(at).result);
        double falls = faces;
        for (int next = at + 1; next < end; next++) {
            if (instructions.get(next).kind == Kind.DRAW) {
                if (mayMerge(next, instructions.get(last).result)) {
                    end = next;
                } else {
                    falls *= sizeOf(instructions.get(next).result);
                    chained &= isWrittenBetween(at, next, instructions.get(next).reads[0]);
                    last = next;
                }
            }
        }
        if (falls > MOST_FALLS && chained && last > at) {
            // Each roll says how many dice the next has, so few of all those falls occur, and they soon merge.
            return new JointRoll(code, at, endOfOwnArithmetic(at, last, end), live, falls);
        }
        if (falls <= MOST_FALLS) {
            JointRoll whole = new JointRoll(code, at, end, live, falls);
            double results = 1;
            for (int register : whole.results) {
                results *= sizeOf(register);
            }
            if (last > at || results < faces) {
                return whole;
            }
        }
        return new JointRoll(code, at, at + 1, live, faces);
    }

    private boolean isWrittenBetween(int first, int end, int register) {
        return instructions.subList(first, end).stream().anyMatch(instruction -> instruction.result == register);
    }

    /** After the last draw, the first instruction that reads a state, which would make each state roll for itself. */
    private int endOfOwnArithmetic(int first, int last, int end) {
        int at = last + 1;
        while (at < end && !readsState(first, at)) {
            at++;
        }
        return at;
    }

    private boolean readsState(int first, int at) {
        return Arrays.stream(instructions.get(at).reads)
                .anyMatch(register -> code.held(register) != null && !isWrittenBetween(first, at, register));
    }

    /** Where a run of dice ends that are added to one total, each if there are that many. Its start, if there is none. */
    private int endOfPool(int first) {
        if (!addsToTotal(first)) {
            return first;
        }
        int end = first + 2;
        while (end + 3 < instructions.size()
                && instructions.get(end).kind == Kind.COMPUTE
                && instructions.get(end + 1).kind == Kind.SKIP_UNLESS
                && instructions.get(end + 1).target == end + 4
                && addsToTotal(end + 2)
                && instructions.get(end + 3).result == instructions.get(first + 1).result) {
            end += 4;
        }
        return end > first + 2 ? end : first;
    }

    private boolean addsToTotal(int draw) {
        BatchInstruction sum = instructions.get(draw + 1);
        return instructions.get(draw).kind == Kind.DRAW
                && sum.kind == Kind.INCREASE
                && sum.reads[0] == instructions.get(draw).result
                && !code.isSummed(sum.result);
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

    private List<PolicyLookup.Known> knownAt(int at) {
        List<PolicyLookup.Known> known = new ArrayList<>();
        BitSet held = live.before(at);
        for (int register = held.nextSetBit(0); register >= 0; register = held.nextSetBit(register + 1)) {
            Amount amount = Objects.requireNonNull(code.held(register));
            known.add(new PolicyLookup.Known(amount, code.relevance.ceiling(amount)));
        }
        return known;
    }
}
