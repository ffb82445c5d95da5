package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Step;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays many paths at once, one in each lane, until each has reached a merge point. Lanes that skip ahead wait there
 * for the rest, so that each instruction is played for as many as it can be.
 */
final class Interpreter {
    /** A loop with no luck in it needs no states. One that goes on for longer than this gets some, in case it never ends. */
    private static final int MOST_FREE_LAPS = 64;

    /** Playing an instruction at all costs as much as this many lanes do. */
    private static final int OVERHEAD = 12;

    /**
     * An instruction with its columns at hand. Behind this interface the JIT compiles each kind once and by itself, and
     * not all of them into one method, which takes it longer than a small game takes to solve.
     */
    interface Action {
        void apply(int[] lanes, int count);
    }

    final Columns columns;
    final Transitions lanes;

    /** Lanes times instructions, so far. */
    long work;

    private final Code code;
    private final BatchInstruction[] instructions;
    private final @Nullable Action[] actions;
    private final @Nullable Action[] stops;
    private final @Nullable MergePoint[] points;
    private final Rewards effects;
    private final Arrivals arrivals;
    private final LaneSelection active;
    private final LaneSelection stopping;
    private final LaneSelection forgetting;
    private final @Nullable LaneSelection[] waiting;
    private final BitSet awaited = new BitSet();
    private final long[] scratch;
    private final long[] zeros;
    private final long[] ones;
    private final long[] laps;
    private BitSet playedThrough = new BitSet();
    private List<Frontier> branching = List.of();

    Interpreter(Code code, @Nullable MergePoint[] points, Rewards effects, Arrivals arrivals, int capacity) {
        this.code = code;
        this.points = points;
        this.effects = effects;
        this.arrivals = arrivals;
        instructions = code.instructions.toArray(BatchInstruction[]::new);
        actions = new Action[instructions.length];
        stops = new Action[instructions.length];
        columns = new Columns(code.registers(), capacity);
        lanes = new Transitions(capacity);
        active = new LaneSelection(capacity);
        stopping = new LaneSelection(capacity);
        forgetting = new LaneSelection(capacity);
        waiting = new LaneSelection[instructions.length];
        scratch = new long[capacity];
        zeros = new long[capacity];
        ones = new long[capacity];
        Arrays.fill(ones, 1);
        laps = new long[capacity];
    }

    /**
     * Plays the lanes from this instruction on, and gives those that have yet to branch at a draw that keeps no states.
     *
     * @param begins whether they stand at the first instruction's own merge point, and so must not stop there
     * @param playedThrough draws that are to keep no states for these lanes
     */
    List<Frontier> play(int first, boolean begins, BitSet playedThrough) {
        this.playedThrough = playedThrough;
        branching = new ArrayList<>();
        active.selectFirst(lanes.size);
        Arrays.fill(laps, 0, lanes.size, MOST_FREE_LAPS);
        int at = begins ? perform(first) : first;
        while (at >= 0) {
            LaneSelection joining = waiting[at];
            if (joining != null && joining.size > 0) {
                active.absorb(joining);
                awaited.clear(at);
            }
            MergePoint point = points[at];
            if (point != null) {
                stopAt(point).apply(active.lanes, active.size);
            }
            at = active.size > 0 ? perform(at) : at;
            at = active.size > 0 ? at : awaited.nextSetBit(0);
        }
        lanes.size = 0;
        return branching;
    }

    private Action stopAt(MergePoint point) {
        Action stop = stops[point.at];
        if (stop == null) {
            BatchInstruction instruction = point.instruction;
            stop = instruction.kind == Kind.CHOOSE
                    ? (lanes, count) -> stopToDecide(point)
                    : instruction.kind == Kind.LAP && !code.countsLaps(instruction)
                            ? (lanes, count) -> stopAfterFreeLaps(point)
                            : (lanes, count) -> stopAll(point);
            stops[point.at] = stop;
        }
        return stop;
    }

    private void stopToDecide(MergePoint point) {
        markForced(point.instruction.choice());
        active.keepWhere(scratch, stopping);
        arrive(point);
    }

    private void stopAfterFreeLaps(MergePoint point) {
        active.keepWhere(laps, stopping);
        Columns.add(laps, laps, ones, -1, active.lanes, active.size);
        arrive(point);
    }

    private void stopAll(MergePoint point) {
        if (point.roll != null && (!point.keepsStates || playedThrough.get(point.at))) {
            Frontier frontier = new Frontier(point, active.size);
            frontier.take(columns, lanes, active);
            branching.add(frontier);
            active.size = 0;
        } else {
            stopping.absorb(active);
            arrive(point);
        }
    }

    private void arrive(MergePoint point) {
        if (stopping.size > 0) {
            for (DeadFields.Rule rule : point.forgetting) {
                forget(point, rule);
            }
            work += (long) point.registers.length * (stopping.size + OVERHEAD);
            arrivals.add(point, columns, lanes, stopping);
            stopping.size = 0;
        }
    }

    private void forget(MergePoint point, DeadFields.Rule rule) {
        forgetting.copy(stopping);
        forgetting.keepIf(columns.of(rule.sets().guard), rule.sets(), rule.sets().guard);
        for (int register : rule.checked()) {
            forgetting.keepIf(columns.of(register), rule.sets(), register);
        }
        for (int i = 0; forgetting.size > 0 && i < rule.dead().length; i++) {
            int register = rule.dead()[i];
            long[] held = columns.of(register);
            long blank = point.blanks[point.fieldOf(register)];
            boolean summed = code.isSummed(register);
            for (int k = 0; k < forgetting.size; k++) {
                int lane = forgetting.lanes[k];
                if (summed && held[lane] != blank) {
                    lanes.effect[lane] = effects.thenTallied(lanes.effect[lane], register, false, held[lane] - blank);
                }
                held[lane] = blank;
            }
        }
    }

    /** A decision with one legal action needs no state. */
    private void markForced(JointChoice choice) {
        Arrays.fill(scratch, 0, lanes.size, 0);
        for (int[] flags : choice.legal) {
            for (int flag : flags) {
                Columns.add(scratch, scratch, columns.of(flag), 1, active.lanes, active.size);
            }
        }
        for (int k = 0; k < active.size; k++) {
            scratch[active.lanes[k]] = (scratch[active.lanes[k]] - choice.legal.length - 1) >>> 63;
        }
    }

    /** Gives the next instruction. */
    private int perform(int at) {
        BatchInstruction instruction = instructions[at];
        work += active.size + OVERHEAD;
        if (instruction.kind == Kind.LAP) {
            return instruction.target;
        }
        Action action = actions[at];
        if (action == null) {
            action = actionOf(instruction);
            actions[at] = action;
        }
        action.apply(active.lanes, active.size);
        return at + 1;
    }

    private Action actionOf(BatchInstruction instruction) {
        return switch (instruction.kind) {
            case COMPUTE -> columns.computing(instruction);
            case MOVE -> columns.moving(instruction.result, instruction.reads[0]);
            case SELECT -> columns.selecting(instruction);
            case LOOKUP -> columns.lookingUp(instruction);
            case SKIP_UNLESS -> (lanes, count) -> skipUnless(instruction);
            case STORE, INCREASE, RETIRE -> (lanes, count) -> write(instruction);
            case OBSERVE -> (lanes, count) -> observe(instruction);
            case CHOOSE -> (lanes, count) -> takeAsWritten(instruction.choice());
            default ->
                (lanes, count) -> {
                    throw instruction.step(Step.Stop.class).failure(columns.of(instruction.reads[0])[lanes[0]]);
                };
        };
    }

    private void skipUnless(BatchInstruction instruction) {
        LaneSelection skipping = waiting[instruction.target];
        if (skipping == null) {
            skipping = new LaneSelection(columns.capacity);
            waiting[instruction.target] = skipping;
        }
        active.keepWhere(columns.of(instruction.reads[0]), skipping);
        awaited.set(instruction.target, skipping.size > 0);
    }

    private void takeAsWritten(JointChoice choice) {
        for (int part = 0; part < choice.results.length; part++) {
            columns.moving(choice.results[part], choice.written[part]).apply(active.lanes, active.size);
        }
    }

    private void observe(BatchInstruction instruction) {
        int observation = instruction.step(Step.Observe.class).observation();
        long[] at = columns.of(instruction.reads[0]);
        long[] value = columns.of(instruction.reads[1]);
        for (int k = 0; k < active.size; k++) {
            int lane = active.lanes[k];
            Rewards.Seen seen = new Rewards.Seen(observation, new Counts.Cell(at[lane], value[lane]));
            lanes.effect[lane] = effects.then(lanes.effect[lane], seen);
        }
    }

    /** Keeps as much of the value in the state as matters, and tallies the rest. */
    private void write(BatchInstruction instruction) {
        Variable variable = code.variable(instruction.result);
        long[] held = columns.of(instruction.result);
        Columns.add(
                scratch,
                columns.of(instruction.reads[0]),
                held,
                instruction.kind == Kind.INCREASE ? 1 : 0,
                active.lanes,
                active.size);
        if (instruction.keeps) {
            keep(variable, code.relevance.ceiling(variable));
        }
        if (code.tallies(instruction)) {
            tally(instruction.result, instruction.step instanceof Step.Store, instruction.keeps ? held : zeros);
        }
    }

    private void keep(Variable variable, long ceiling) {
        long[] held = columns.of(variable.slot());
        long least = variable.range().min();
        long most = variable.range().max();
        long outside = 0;
        for (int k = 0; k < active.size; k++) {
            int lane = active.lanes[k];
            outside |= scratch[lane] - least | most - scratch[lane];
            held[lane] = Math.min(scratch[lane], ceiling);
        }
        for (int k = 0; outside < 0 && k < active.size; k++) {
            variable.checked(scratch[active.lanes[k]]);
        }
    }

    private void tally(int register, boolean resets, long[] held) {
        for (int k = 0; k < active.size; k++) {
            int lane = active.lanes[k];
            if (resets || scratch[lane] != held[lane]) {
                lanes.effect[lane] =
                        effects.thenTallied(lanes.effect[lane], register, resets, scratch[lane] - held[lane]);
            }
        }
    }
}
