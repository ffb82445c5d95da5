package fulcrum.engine.exact;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Plays every outcome or action on from a batch of states, as far as the next merge points. It touches no state of the
 * graph while it does, so several can be at work at once.
 */
final class Expansion {
    private static final int FEWEST_LANES = 32;
    private static final int MOST_LANES = 512;

    /** Keeps a large program's columns to 32 MB. */
    private static final int MOST_CELLS = 4_000_000;

    private static final BitSet NO_DRAWS = new BitSet();
    private static final int[] NO_REGISTERS = {};

    /** Its own, which the graph's number differently. */
    final Rewards effects = new Rewards();

    private final Arrivals arrivals = new Arrivals();
    private final Code code;
    private final @Nullable MergePoint[] points;
    private final long[] registers;
    private final int mostLanes;
    private Interpreter interpreter;
    private int[] parents = new int[FEWEST_LANES];
    private BitSet playedThrough = NO_DRAWS;
    private long allowed;

    Expansion(Code code, @Nullable MergePoint[] points) {
        this.code = code;
        this.points = points;
        registers = code.registers();
        mostLanes = Math.max(FEWEST_LANES, Math.min(MOST_LANES, MOST_CELLS / Math.max(1, registers.length)));
        interpreter = new Interpreter(code, points, effects, arrivals, FEWEST_LANES);
    }

    /** Of the latest batch. */
    long work() {
        return interpreter.work;
    }

    /**
     * What it gives lasts until the next call.
     *
     * @param draws those that are to keep no states when they are reached straight from these
     * @param mostWork past this, the scenario is too large
     */
    Arrivals expand(Frontier states, BitSet draws, long mostWork) {
        // Most programs are tiny, and would spend longer on making wide columns than on using them.
        if (arrivals.paths.size > 2 * parents.length && parents.length < mostLanes) {
            parents = new int[mostLanes];
            interpreter = new Interpreter(code, points, effects, arrivals, mostLanes);
        }
        arrivals.clear();
        interpreter.work = 0;
        playedThrough = draws;
        allowed = mostWork;
        if (states.point.instruction.choice != null) {
            tryEachAction(states, states.point.instruction.choice);
            return arrivals;
        }
        for (int state = 0; state < states.paths.size; state++) {
            arrivals.actions.add(0);
            arrivals.groupEnds.add(state + 1);
        }
        if (states.point.roll != null) {
            roll(states, states.point.roll);
        } else {
            playOn(states);
        }
        return arrivals;
    }

    private void playOn(Frontier states) {
        MergePoint point = states.point;
        for (int state = 0; state < states.paths.size; state++) {
            addLane(states, state, state, 1);
            if (isFull() || state == states.paths.size - 1) {
                play(states, NO_REGISTERS, point.leavesLoop ? point.at + 1 : point.at, !point.leavesLoop);
            }
        }
    }

    private void roll(Frontier from, JointRoll roll) {
        JointRoll.Outcomes outcomes = null;
        for (int path = 0; path < from.paths.size; path++) {
            if (outcomes == null || !rollsAsBefore(from, roll, path)) {
                outcomes = outcomesOf(from, roll, path);
            }
            for (int done = 0; done < outcomes.chances.length; ) {
                done += addOutcomes(from, path, roll, outcomes, done);
                if (isFull()) {
                    play(from, roll.results, roll.end, false);
                }
            }
        }
        play(from, roll.results, roll.end, false);
    }

    private static boolean rollsAsBefore(Frontier from, JointRoll roll, int path) {
        for (int input : roll.inputs) {
            long[] values = from.fields[from.point.fieldOf(input)];
            if (values[path] != values[path - 1]) {
                return false;
            }
        }
        return true;
    }

    private JointRoll.Outcomes outcomesOf(Frontier from, JointRoll roll, int path) {
        for (int input : roll.inputs) {
            registers[input] = from.fields[from.point.fieldOf(input)][path];
        }
        return roll.outcomes(registers);
    }

    /** As many as there is room for. */
    private int addOutcomes(Frontier from, int path, JointRoll roll, JointRoll.Outcomes outcomes, int first) {
        Transitions lanes = interpreter.lanes;
        int lane = lanes.size;
        int count = Math.min(outcomes.chances.length - first, parents.length - lane);
        for (int i = 0; i < roll.results.length; i++) {
            System.arraycopy(outcomes.values[i], first, interpreter.columns.of(roll.results[i]), lane, count);
        }
        for (int k = 0; k < count; k++) {
            addLane(from, path, from.paths.group[path], outcomes.chances[first + k]);
        }
        return count;
    }

    private void tryEachAction(Frontier states, JointChoice choice) {
        long[][] written = columnsOf(states, choice.written);
        long[][][] legal = new long[choice.legal.length][][];
        for (int part = 0; part < legal.length; part++) {
            legal[part] = columnsOf(states, choice.legal[part]);
        }
        for (int state = 0; state < states.paths.size; state++) {
            tryEachAction(states, state, written, legal, legal.length - 1, 0);
            arrivals.groupEnds.add(arrivals.actions.size());
        }
        play(states, NO_REGISTERS, states.point.at + 1, false);
    }

    /** Tries the written action first, and then the others in their order. */
    private void tryEachAction(Frontier states, int state, long[][] written, long[][][] legal, int part, int joint) {
        JointChoice choice = states.point.instruction.choice();
        int first = (int) written[part][state];
        for (int turn = -1; turn < legal[part].length; turn++) {
            int action = turn < 0 ? first : turn;
            if (turn < 0 || (turn != first && legal[part][action][state] != 0)) {
                if (part > 0) {
                    tryEachAction(states, state, written, legal, part - 1, joint + choice.digit(part, action));
                } else {
                    addAction(states, state, choice, joint + action);
                }
            }
        }
    }

    private void addAction(Frontier states, int state, JointChoice choice, int joint) {
        for (int part = 0; part < choice.results.length; part++) {
            interpreter.columns.of(choice.results[part])[interpreter.lanes.size] = choice.actionOf(part, joint);
        }
        addLane(states, state, arrivals.actions.size(), 1);
        arrivals.actions.add(joint);
        if (isFull()) {
            play(states, NO_REGISTERS, states.point.at + 1, false);
        }
    }

    /** Each register's value in each state, whether it is a field or a constant. */
    private long[][] columnsOf(Frontier states, int[] wanted) {
        long[][] columns = new long[wanted.length][];
        for (int i = 0; i < wanted.length; i++) {
            int field = states.point.fieldOf(wanted[i]);
            columns[i] = field >= 0 ? states.fields[field] : new long[states.paths.size];
            if (field < 0) {
                Arrays.fill(columns[i], registers[wanted[i]]);
            }
        }
        return columns;
    }

    private void addLane(Frontier from, int path, int group, double chance) {
        Transitions lanes = interpreter.lanes;
        int lane = lanes.size++;
        parents[lane] = path;
        lanes.group[lane] = group;
        lanes.chance[lane] = from.paths.chance[path] * chance;
        lanes.effect[lane] = from.paths.effect[path];
    }

    private boolean isFull() {
        return interpreter.lanes.size == parents.length;
    }

    /** @param given the registers that the lanes have been given already */
    private void play(Frontier from, int[] given, int first, boolean begins) {
        if (interpreter.lanes.size == 0) {
            return;
        }
        from.copyTo(interpreter.columns, parents, interpreter.lanes.size, given);
        boolean decided = from.point.instruction.choice != null;
        List<Frontier> branching = interpreter.play(first, begins, decided ? playedThrough : NO_DRAWS);
        if (interpreter.work > allowed) {
            throw new TooManyStates();
        }
        for (Frontier next : branching) {
            roll(next, Objects.requireNonNull(next.point.roll));
        }
    }
}
