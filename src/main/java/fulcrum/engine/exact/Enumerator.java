package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.Instruction.Kind;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Follows every outcome of a program with its probability. The earliest point that holds any goes first, so all states
 * play a loop's laps in step, and one count of laps serves them all.
 */
public final class Enumerator {
    /** Fights can last for ever, so probability this small is dropped, and reported as the residual. */
    private static final double NEGLIGIBLE = 1e-18;

    private static final double NEGLIGIBLE_LAP = 1e-14;

    private final Explorer explorer;
    private final StateGraph graph;
    private final BitSet busyLines = new BitSet();
    private final int[][] queues;
    private final int[] queued;
    private final long[] laps;
    private final ProbabilityFlow flow;

    private Enumerator(Program program, Progress progress) {
        List<WeightedSum> metrics = WeightedSum.ofMetrics(program);
        Relevance relevance = new Relevance(program, metrics, choice -> false, List.of(), true);
        explorer = new Explorer(new Code(program, metrics, relevance, choice -> false, true), progress);
        graph = explorer.graph;
        queues = new int[explorer.code.lines.size()][0];
        queued = new int[queues.length];
        laps = new long[queues.length];
        flow = new ProbabilityFlow(explorer, metrics, this::enqueue);
    }

    /**
     * @throws TooManyStates if it is too large
     * @throws CancellationException if it is cancelled, since half an enumeration means nothing
     */
    public static Expectations expect(Program written, Progress progress) {
        return written.runBy(program -> TooManyStates.guarding(() -> {
            Enumerator enumerator = new Enumerator(program, progress);
            while (!enumerator.busyLines.isEmpty()) {
                if (progress.cancelled()) {
                    throw new CancellationException();
                }
                enumerator.drain(enumerator.busyLines.nextSetBit(0));
            }
            return enumerator.flow.finish(program);
        }));
    }

    private void enqueue(int state) {
        int at = graph.point[state].at;
        if (queued[at] == queues[at].length) {
            queues[at] = Arrays.copyOf(queues[at], queued[at] * 2 + 16);
        }
        queues[at][queued[at]++] = state;
        busyLines.set(at);
    }

    private void drain(int at) {
        int[] states = Arrays.copyOf(queues[at], queued[at]);
        // In the order that they were found, their ways lie one after another in memory.
        Arrays.sort(states);
        queued[at] = 0;
        busyLines.clear(at);
        // Lifted first, because a lap may lead straight back to this point.
        int stride = flow.massSize();
        double[] mass = new double[states.length * stride];
        double total = 0;
        for (int i = 0; i < states.length; i++) {
            flow.lift(states[i], mass, i * stride);
            total += mass[i * stride];
        }
        Instruction line = explorer.code.lines.get(at);
        boolean leaves = line.kind == Kind.LAP && !beginLap(at, line);
        for (int i = 0; i < states.length; i++) {
            if (line.kind == Kind.END) {
                flow.arrive(states[i], mass, i * stride);
            } else if (mass[i * stride] < NEGLIGIBLE || (line.kind == Kind.LAP && total < NEGLIGIBLE_LAP)) {
                flow.drop(mass[i * stride]);
            } else {
                move(states[i], leaves, mass, i * stride);
            }
        }
    }

    private boolean beginLap(int at, Instruction lap) {
        // The loops inside this one start again.
        Arrays.fill(laps, lap.target, at, 0);
        return lap.step(Step.Loop.class).allowsMoreThan(++laps[at]);
    }

    private void move(int state, boolean leavesLoop, double[] mass, int at) {
        explorer.explore(state);
        int first = leavesLoop ? explorer.leaveLoop(state) : graph.firstWay[state];
        int end = leavesLoop ? graph.ways : graph.endWay[state];
        flow.makeRoom();
        for (int way = first; way < end; way++) {
            flow.pass(way, graph.chance[way], mass, at);
        }
    }
}
