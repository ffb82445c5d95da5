package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.Counts;
import fulcrum.engine.exact.Line.Kind;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/**
 * Spreads probability from the start of a trial to its end. The earliest station that holds any goes first, so all
 * states play a loop's laps in step, and one count of laps serves them all.
 */
final class Spread {
    /** Fights can last for ever, so probability this small is dropped, and reported as the residual. */
    private static final double NEGLIGIBLE_STATE = 1e-18;

    private static final double NEGLIGIBLE_LAP = 1e-14;

    /** How decisions are taken. */
    interface Play {
        Play AS_WRITTEN = (state, probability, shares) -> {};

        /** Sets the share of each action, by position. On entry the written action has it all. */
        void decide(int state, double probability, double[] shares);
    }

    private final Explorer explorer;
    private final Graph graph;
    private final List<Sum> metrics;
    private final Play play;
    private final Tallies tallies;
    private final BitSet busyLines = new BitSet();
    private final int[][] queues;
    private final int[] queued;
    private final long[] laps;
    private final double[] means;
    private double[] waiting = new double[64];
    private double residual;
    private double cutShort;

    Spread(Explorer explorer, List<Sum> metrics, Play play) {
        this.explorer = explorer;
        this.graph = explorer.graph;
        this.metrics = metrics;
        this.play = play;
        tallies = new Tallies(explorer);
        queues = new int[explorer.code.lines.size()][0];
        queued = new int[queues.length];
        laps = new long[queues.length];
        means = new double[metrics.size()];
    }

    Expectations run(Program program, Progress progress) {
        send(explorer.start, 1);
        while (!busyLines.isEmpty()) {
            if (progress.cancelled()) {
                throw new CancellationException();
            }
            drain(busyLines.nextSetBit(0));
        }
        List<Counts> observed = Stream.generate(Counts::new)
                .limit(program.observations().size())
                .toList();
        double[] tallied = tallies.settle(observed);
        for (int metric = 0; metric < means.length; metric++) {
            for (Sum.Term term : metrics.get(metric).terms()) {
                means[metric] += term.weight() * tallied[explorer.code.register(term.amount())];
            }
        }
        return new Expectations(program, means, observed, graph.states, residual);
    }

    /** The probability of a loop's limit stopping a trial that would have gone on. */
    double cutShort() {
        return cutShort;
    }

    private void drain(int at) {
        int[] states = Arrays.copyOf(queues[at], queued[at]);
        queued[at] = 0;
        busyLines.clear(at);
        // Lifted first, because a lap may lead straight back to this station.
        int stride = 1 + tallies.carriedCount();
        double[] luggage = new double[states.length * stride];
        double total = 0;
        for (int i = 0; i < states.length; i++) {
            luggage[i * stride] = waiting[states[i]];
            total += waiting[states[i]];
            waiting[states[i]] = 0;
            tallies.lift(states[i], luggage, i * stride + 1);
        }
        Line line = explorer.code.lines.get(at);
        boolean leaves = line.kind == Kind.LAP && !beginLap(at, line);
        cutShort += leaves ? total : 0;
        for (int i = 0; i < states.length; i++) {
            if (line.kind == Kind.END) {
                arrive(states[i], luggage, i * stride);
            } else if (luggage[i * stride] < NEGLIGIBLE_STATE || (line.kind == Kind.LAP && total < NEGLIGIBLE_LAP)) {
                residual += luggage[i * stride];
            } else {
                move(states[i], line, leaves, luggage, i * stride);
            }
        }
    }

    private boolean beginLap(int at, Line lap) {
        // The loops inside this one start again.
        Arrays.fill(laps, lap.target, at, 0);
        return lap.step(Step.Loop.class).allowsMoreThan(++laps[at]);
    }

    private void move(int state, Line line, boolean leaves, double[] luggage, int at) {
        explorer.explore(state);
        int first = leaves ? explorer.leaveLoop(state) : graph.firstWay[state];
        int end = leaves ? graph.ways : graph.endWay[state];
        waiting = waiting.length < graph.states ? Arrays.copyOf(waiting, graph.states * 2) : waiting;
        tallies.makeRoom(graph.states);
        double[] shares = null;
        if (line.kind == Kind.CHOOSE) {
            shares = new double[line.reads.length];
            shares[graph.action[first]] = 1;
            play.decide(state, luggage[at], shares);
        }
        for (int way = first; way < end; way++) {
            double share = graph.chance[way] * (shares == null ? 1 : shares[graph.action[way]]);
            if (share * luggage[at] > 0) {
                send(graph.to[way], share * luggage[at]);
                tallies.pass(luggage[at], share, luggage, at + 1, graph.effect[way], graph.to[way]);
            }
        }
    }

    private void send(int state, double probability) {
        if (waiting[state] == 0) {
            int at = graph.station[state].at;
            if (queued[at] == queues[at].length) {
                queues[at] = Arrays.copyOf(queues[at], queued[at] * 2 + 16);
            }
            queues[at][queued[at]++] = state;
            busyLines.set(at);
        }
        waiting[state] += probability;
    }

    private void arrive(int state, double[] luggage, int at) {
        long[] registers = explorer.registersIn(state);
        for (int metric = 0; metric < means.length; metric++) {
            means[metric] += luggage[at] * metrics.get(metric).heldIn(registers);
        }
        tallies.arrive(luggage, at + 1);
    }
}
