package fulcrum.engine.exact;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.program.Step;
import fulcrum.program.Variable;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Finds the ways out of a state, by playing every outcome on from it as far as the next point. */
final class Explorer {
    /** A few seconds' work. Dice that no point lies between multiply, and would not trip the limit on states. */
    private static final long MOST_OUTCOMES = 70_000_000;

    /** With this many states waiting, the limit on states is all but sure to be passed, and waiting for that helps nobody. */
    private static final int MOST_WAITING = 1_200_000;

    final Code code;
    final StateGraph graph = new StateGraph();
    final Effects effects = new Effects();
    final int start;

    private final Instruction[] lines;
    private final @Nullable MergePoint[] points;
    private final long[] registers;
    private final long[] key;
    private final Progress progress;

    /** Pairs of a register and what it held, to undo writes on the way back from an outcome. */
    private long[] trail = new long[64];

    private int trailLength;
    private int from;
    private int action;
    private long outcomes;
    private int explored;

    Explorer(Code code, Progress progress) {
        this.code = code;
        this.progress = progress;
        lines = code.lines.toArray(Instruction[]::new);
        points = MergePoints.of(code);
        registers = code.registers();
        key = new long[registers.length + 1];
        start = graph.stateAt(Objects.requireNonNull(points[0]), key);
    }

    /** The registers in this state. They last until the next call. */
    long[] registersIn(int state) {
        graph.point[state].unpack(graph.keys, graph.keyAt[state], registers);
        return registers;
    }

    /** Null unless the decision is open and matters. */
    @Nullable
    MergePoint stationOf(Step.Choose choose) {
        return Arrays.stream(points)
                .filter(point -> point != null
                        && point.line.kind == Kind.CHOOSE
                        && point.line.result == choose.result().slot())
                .findAny()
                .orElse(null);
    }

    /** Explores the state, unless that has been done. */
    void explore(int state) {
        if (graph.isExplored(state)) {
            return;
        }
        if (progress.cancelled()) {
            throw new CancellationException();
        }
        if (graph.states - ++explored > MOST_WAITING) {
            throw new TooManyStates();
        }
        MergePoint point = graph.point[state];
        begin(state);
        graph.firstWay[state] = graph.ways;
        switch (point.line.kind) {
            case END -> {}
            case LAP -> play(point.line.target, true, 1, Effects.NOTHING);
            case CHOOSE -> tryEachAction(point);
            default -> playFrom(point);
        }
        graph.endWay[state] = graph.ways;
    }

    /** Adds the ways out of the loop from a state at the end of a lap, and gives the first. They run to the last way. */
    int leaveLoop(int state) {
        int own = graph.firstWay[state];
        int first = graph.ways;
        begin(state);
        graph.firstWay[state] = first;
        play(graph.point[state].at + 1, true, 1, Effects.NOTHING);
        graph.firstWay[state] = own;
        return first;
    }

    private void begin(int state) {
        registersIn(state);
        from = state;
        action = 0;
        trailLength = 0;
    }

    private void playFrom(MergePoint point) {
        JointRoll jointRoll = point.jointRoll;
        if (jointRoll == null) {
            play(point.at, false, 1, Effects.NOTHING);
            return;
        }
        for (JointRoll.Fall fall : jointRoll.falls(registers)) {
            for (int i = 0; i < jointRoll.results.length; i++) {
                registers[jointRoll.results[i]] = fall.results()[i];
            }
            branch(jointRoll.end, fall.chance(), Effects.NOTHING);
        }
    }

    private void tryEachAction(MergePoint point) {
        int written = (int) registers[point.line.reads[0]];
        for (int turn = -1; turn < point.line.reads.length - 2; turn++) {
            action = turn < 0 ? written : turn;
            if (turn != written && isLegal(point.line, action)) {
                registers[point.line.result] = action;
                branch(point.at + 1, 1, Effects.NOTHING);
            }
        }
    }

    private boolean isLegal(Instruction choice, int position) {
        return registers[choice.reads[2 + position]] != 0;
    }

    private boolean isForced(Instruction choice) {
        int legal = 0;
        for (int position = 0; position < choice.reads.length - 2; position++) {
            legal += isLegal(choice, position) ? 1 : 0;
        }
        return legal <= 1;
    }

    private void branch(int next, double chance, int effect) {
        if (chance > 0) {
            if (++outcomes > MOST_OUTCOMES) {
                throw new TooManyStates();
            }
            int mark = trailLength;
            play(next, true, chance, effect);
            for (; trailLength > mark; trailLength -= 2) {
                registers[(int) trail[trailLength - 2]] = trail[trailLength - 1];
            }
        }
    }

    private void play(int first, boolean mayStopAtFirst, double chance, int effectSoFar) {
        long[] r = registers;
        int effect = effectSoFar;
        boolean mayStop = mayStopAtFirst;
        for (int at = first; ; at++, mayStop = true) {
            Instruction line = lines[at];
            MergePoint point = points[at];
            if (point != null && mayStop && !(line.kind == Kind.CHOOSE && isForced(line))) {
                point.pack(r, key);
                graph.addWay(from, action, graph.stateAt(point, key), chance, effect);
                return;
            }
            if (line.isArithmetic() || line.kind == Kind.CHOOSE) {
                line.calculate(r);
            } else if (line.kind == Kind.SKIP_UNLESS) {
                at = r[line.reads[0]] != 0 ? at : line.target - 1;
            } else if (line.kind == Kind.DRAW) {
                Distribution die = line.die(r);
                for (int face = die.min(); face <= die.max(); face++) {
                    r[line.result] = face;
                    branch(at + 1, chance * die.chance(face), effect);
                }
                return;
            } else {
                effect = perform(line, effect);
            }
        }
    }

    private int perform(Instruction line, int effect) {
        int[] in = line.reads;
        switch (line.kind) {
            case STORE -> {
                boolean resets = line.step instanceof Step.Store && code.isTallied(line.result);
                int before = resets ? effects.then(effect, new Effects.Reset(line.result)) : effect;
                return write(line.result, registers[in[0]], Long.MAX_VALUE, before);
            }
            case INCREASE -> {
                return write(line.result, registers[in[0]] + registers[in[1]], Long.MAX_VALUE, effect);
            }
            case SET_ASIDE -> {
                return write(
                        line.result,
                        registers[in[0]],
                        code.variable(line.result).range().min(),
                        effect);
            }
            case OBSERVE -> {
                Counts.Cell cell = new Counts.Cell(registers[in[0]], registers[in[1]]);
                return effects.then(
                        effect, new Effects.Seen(line.step(Step.Observe.class).observation(), cell));
            }
            case LOOKUP -> {
                long[] arguments = new long[in.length];
                Arrays.setAll(arguments, i -> registers[in[i]]);
                registers[line.result] = line.step(Step.Lookup.class).function().applyAsLong(arguments);
                return effect;
            }
            default -> throw line.step(Step.Stop.class).failure(registers[in[0]]);
        }
    }

    /** Keeps as much of the value in the state as matters, and tallies the rest. */
    private int write(int register, long value, long most, int effect) {
        Variable variable = code.variable(register);
        long kept = 0;
        if (code.relevance.matters(variable)) {
            kept = Math.min(variable.checked(value), Math.min(most, code.relevance.ceiling(variable)));
            if (trailLength == trail.length) {
                trail = Arrays.copyOf(trail, trailLength * 2);
            }
            trail[trailLength++] = register;
            trail[trailLength++] = registers[register];
            registers[register] = kept;
        }
        return value != kept && code.isTallied(register)
                ? effects.then(effect, new Effects.Added(register, value - kept))
                : effect;
    }
}
