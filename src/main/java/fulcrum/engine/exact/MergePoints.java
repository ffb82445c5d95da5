package fulcrum.engine.exact;

import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.program.Amount;
import fulcrum.program.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the lines at which equal states merge, and which registers are still to be read at each. */
final class MergePoints {
    private static final int MOST_FALLS = 1_000_000;

    private final Code code;
    private final Map<Integer, BitSet> liveAfterPlainRun = new HashMap<>();
    /** For each draw, the register of the draw on the lines before it. */
    private final Map<Instruction, Integer> drawnBefore = new HashMap<>();

    private final BitSet jumpedTo = new BitSet();
    private final Map<Integer, BitSet> liveAtTarget = new HashMap<>();
    private final @Nullable MergePoint[] points;

    private MergePoints(Code code) {
        this.code = code;
        points = new MergePoint[code.lines.size()];
        int latest = Instruction.NO_RESULT;
        for (Instruction line : code.lines) {
            if (line.kind == Kind.DRAW) {
                drawnBefore.put(line, latest);
                latest = line.result;
            } else if (line.kind == Kind.SKIP_UNLESS || line.kind == Kind.LAP) {
                jumpedTo.set(line.target);
            }
        }
    }

    /** For each line, its point if it has one. */
    static @Nullable MergePoint[] of(Code code) {
        MergePoints finder = new MergePoints(code);
        boolean changed;
        do {
            changed = finder.walkBackwards();
        } while (changed);
        finder.findHandfuls();
        return finder.points;
    }

    /** A jointRoll runs from a point's draw through more draws, as far as a line that is more than arithmetic. */
    private void findHandfuls() {
        for (MergePoint point : points) {
            if (point == null || point.line.kind != Kind.DRAW) {
                continue;
            }
            int end = point.at + 1;
            double falls = facesOf(point.line);
            for (; points[end] == null && !jumpedTo.get(end) && isPlain(end); end++) {
                falls *= facesOf(code.lines.get(end));
            }
            BitSet live = liveAfterPlainRun.get(end);
            if (live != null && falls > facesOf(point.line) && falls <= MOST_FALLS) {
                point.jointRoll = new JointRoll(code.lines, point.at, end, live);
            }
        }
    }

    private boolean afterTwoDraws(int end) {
        int draws = 0;
        for (int at = end - 1; at >= 0 && isPlain(at); at--) {
            draws += code.lines.get(at).kind == Kind.DRAW ? 1 : 0;
        }
        return draws > 1;
    }

    private boolean isPlain(int at) {
        return code.lines.get(at).isArithmetic() || code.lines.get(at).kind == Kind.DRAW;
    }

    private static double facesOf(Instruction line) {
        return line.kind == Kind.DRAW && line.step instanceof Step.Defining draw
                ? draw.result().range().max() - draw.result().range().min() + 1
                : 1;
    }

    private boolean walkBackwards() {
        boolean changed = false;
        BitSet live = new BitSet();
        for (int at = code.lines.size() - 1; at >= 0; at--) {
            Instruction line = code.lines.get(at);
            if (line.kind == Kind.SKIP_UNLESS || line.kind == Kind.LAP) {
                live.or(liveAtTarget.getOrDefault(line.target, new BitSet()));
            } else if (line.result != Instruction.NO_RESULT) {
                live.clear(line.result);
            }
            for (int register : line.reads) {
                live.set(register, live.get(register) || code.held(register) != null);
            }
            if (jumpedTo.get(at)) {
                changed |= !live.equals(liveAtTarget.put(at, (BitSet) live.clone()));
            }
            if (at > 0 && !isPlain(at) && isPlain(at - 1) && afterTwoDraws(at)) {
                liveAfterPlainRun.put(at, (BitSet) live.clone());
            }
            points[at] = at == 0 || merges(line, live) ? point(at, live) : null;
        }
        return changed;
    }

    private boolean merges(Instruction line, BitSet live) {
        return switch (line.kind) {
            case LAP, END, CHOOSE -> true;
            // While the die before is still to be read, no two of its outcomes can have met.
            case DRAW -> {
                int before = drawnBefore.getOrDefault(line, Instruction.NO_RESULT);
                yield before == Instruction.NO_RESULT || !live.get(before);
            }
            default -> false;
        };
    }

    private MergePoint point(int at, BitSet live) {
        List<Amount> held = new ArrayList<>();
        live.stream().forEach(register -> held.add(Objects.requireNonNull(code.held(register))));
        return new MergePoint(at, code.lines.get(at), held, code.relevance);
    }
}
