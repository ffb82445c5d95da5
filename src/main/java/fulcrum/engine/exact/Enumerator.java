package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.input.Refusal;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;

/**
 * Follows every outcome of a program with its probability. The earliest merge point that holds any goes first, so all
 * states play a loop's laps in step, and one count of laps serves them all.
 */
public final class Enumerator {
    /** Fights can last for ever, so probability this small is dropped, and reported as the residual. */
    private static final double NEGLIGIBLE = 1e-18;

    private static final double NEGLIGIBLE_LAP = 1e-14;

    private static final long FEW_MOVES = 3_000_000;
    private static final long MOST_MOVES_OF_A_STATE = 10;

    private final Explorer explorer;
    private final StateQueue queue;
    private final ProbabilityFlow flow;
    private final long[] laps;
    private double[] masses = {};
    private long moves;
    private boolean mayGoByComponents;

    private Enumerator(Code code, int threads, Progress progress) {
        explorer = new Explorer(code, threads, progress);
        queue = new StateQueue(explorer);
        laps = new long[explorer.code.instructions.size()];
        flow = new ProbabilityFlow(explorer, explorer.graph, explorer.start, code.metrics, queue);
        queue.add(explorer.start);
        mayGoByComponents = code.instructions.stream().noneMatch(BatchInstruction::hasFarLimit);
    }

    /** On this thread alone. */
    public static Expectations expect(Program written, Progress progress) {
        return expect(written, 1, progress);
    }

    /**
     * @throws TooManyStates if it is too large
     * @throws CancellationException if it is cancelled, since half an enumeration means nothing
     */
    public static Expectations expect(Program written, int threads, Progress progress) {
        return written.runBy(program -> TooManyStates.guarding(() -> Counters.leftOut(
                LateDeclarations.of(program),
                Enumerator::compile,
                (code, guessed) -> new Enumerator(code, threads, progress).run(progress))));
    }

    private static Code compile(Program program) {
        List<WeightedSum> metrics = WeightedSum.ofMetrics(program);
        Relevance relevance = new Relevance(program, metrics, choice -> false, List.of(), true);
        return new Code(program, metrics, relevance, choice -> false, true);
    }

    private Expectations run(Progress progress) {
        for (int at = 0; at != StateQueue.NONE; at = queue.nextFrom(0)) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            drain(at);
            if (mayGoByComponents && moves > FEW_MOVES && moves > MOST_MOVES_OF_A_STATE * explorer.graph.states()) {
                mayGoByComponents = false;
                try {
                    return byComponents(progress);
                } catch (TooManyStates | Bound.Exceeded evenSo) {
                    throw evenSo;
                } catch (Refusal perhapsEndless) {
                    // Only a count of laps can name the loop that does not end.
                }
            }
        }
        return flow.finish();
    }

    /** Where states come round lap after lap, and nothing counts the laps, the solver's way is far quicker. */
    private Expectations byComponents(Progress progress) {
        Explorer whole = new Explorer(explorer.code, explorer.threads, progress);
        SortedGraph graph = Reachability.exploreAll(whole, false, progress);
        ProbabilityFlow settled = new ProbabilityFlow(whole, graph, graph.start(), whole.code.metrics, null);
        Policy none = new Policy(graph, state -> new double[] {1});
        PolicyEvaluation.run(graph, settled, NEGLIGIBLE, none, (state, times) -> {}, progress);
        return settled.finish();
    }

    private void drain(int at) {
        int[] states = queue.drain(at);
        // Lifted first, because a lap may lead straight back to this point.
        double total = lift(states);
        BatchInstruction instruction = explorer.code.instructions.get(at);
        boolean leaves = instruction.kind == Kind.LAP && !beginLap(at, instruction);
        if (instruction.kind == Kind.END) {
            for (int i = 0; i < states.length; i++) {
                flow.arrive(states[i], masses, i * flow.stride);
            }
        } else if (instruction.kind == Kind.LAP && total < NEGLIGIBLE_LAP) {
            flow.drop(total);
        } else {
            move(states, leaves);
        }
    }

    private double lift(int[] states) {
        int length = states.length * flow.stride;
        masses = length <= masses.length ? masses : new double[length + length / 2];
        double total = 0;
        for (int i = 0; i < states.length; i++) {
            flow.lift(states[i], masses, i * flow.stride);
            total += masses[i * flow.stride];
        }
        return total;
    }

    private boolean beginLap(int at, BatchInstruction lap) {
        // The loops inside this one start again.
        Arrays.fill(laps, lap.target, at, 0);
        return lap.step(Step.Loop.class).allowsMoreThan(++laps[at]);
    }

    private void move(int[] states, boolean leaveLoop) {
        int moving = 0;
        for (int i = 0; i < states.length; i++) {
            if (masses[i * flow.stride] < NEGLIGIBLE) {
                flow.drop(masses[i * flow.stride]);
            } else {
                System.arraycopy(masses, i * flow.stride, masses, moving * flow.stride, flow.stride);
                states[moving++] = leaveLoop ? explorer.leavingLoop(states[i]) : states[i];
            }
        }
        explorer.explore(Arrays.copyOf(states, moving));
        flow.update();
        moves += moving;
        for (int i = 0; i < moving; i++) {
            flow.pass(states[i], 0, 1, masses, i * flow.stride);
        }
    }
}
