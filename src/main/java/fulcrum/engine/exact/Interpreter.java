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

    final Columns columns;
    final Transitions lanes;

    /** Lanes times instructions, so far. */
    long work;

    private final Code code;
    private final BatchInstruction[] instructions;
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
    private final long[] laps;

    Interpreter(Code code, @Nullable MergePoint[] points, Rewards effects, Arrivals arrivals, int capacity) {
        this.code = code;
        this.points = points;
        this.effects = effects;
        this.arrivals = arrivals;
        instructions = code.instructions.toArray(BatchInstruction[]::new);
        columns = new Columns(code.registers(), capacity);
        lanes = new Transitions(capacity);
        active = new LaneSelection(capacity);
        stopping = new LaneSelection(capacity);
        forgetting = new LaneSelection(capacity);
        waiting = new LaneSelection[instructions.length];
        scratch = new long[capacity];
        zeros = new long[capacity];
        laps = new long[capacity];
    }

    /**
     * Plays the lanes from this instruction on, and gives those that have yet to branch at a draw that keeps no states.
     *
     * @param begins whether they stand at the first instruction's own merge point, and so must not stop there
     * @param playedThrough draws that are to keep no states for these lanes
     */
    List<Frontier> play(int first, boolean begins, BitSet playedThrough) {
        List<Frontier> branching = new ArrayList<>();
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
            if (point != null && point.roll != null && (!point.keepsStates || playedThrough.get(at))) {
                Frontier frontier = new Frontier(point);
                frontier.append(columns, lanes, active);
                branching.add(frontier);
                active.size = 0;
            } else if (point != null) {
                stopAt(point);
            }
            at = active.size > 0 ? perform(at) : at;
            at = active.size > 0 ? at : awaited.nextSetBit(0);
        }
        lanes.size = 0;
        return branching;
    }

    private void stopAt(MergePoint point) {
        BatchInstruction instruction = point.instruction;
        if (instruction.kind == Kind.CHOOSE) {
            markForced(instruction.choice());
            active.keepWhere(scratch, stopping);
        } else if (instruction.kind == Kind.LAP && !code.countsLaps(instruction)) {
            active.keepWhere(laps, stopping);
            for (int k = 0; k < active.size; k++) {
                laps[active.lanes[k]]--;
            }
        } else {
            stopping.absorb(active);
        }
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
        switch (instruction.kind) {
            case COMPUTE -> columns.compute(instruction, active);
            case MOVE -> columns.move(instruction.result, instruction.reads[0], active);
            case SELECT -> columns.select(instruction, active);
            case LOOKUP ->
                columns.lookUp(instruction, instruction.step(Step.Lookup.class).function(), active);
            case SKIP_UNLESS -> skipUnless(instruction);
            case STORE, INCREASE, RETIRE -> write(instruction);
            case OBSERVE -> observe(instruction);
            case CHOOSE -> takeAsWritten(instruction.choice());
            case LAP -> {
                return instruction.target;
            }
            default ->
                throw instruction.step(Step.Stop.class).failure(columns.of(instruction.reads[0])[active.lanes[0]]);
        }
        return at + 1;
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
            columns.move(choice.results[part], choice.written[part], active);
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
