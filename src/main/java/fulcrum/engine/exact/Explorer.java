package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Range;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Adds the edges of states to the graph. Batches of states are expanded on any thread, a few ahead, and entered on
 * this one in their order, so that the graph is the same on any number of threads.
 */
final class Explorer {
    /** Lanes times instructions: a few seconds' worth. */
    private static final long MOST_WORK = 3_000_000_000L;

    /** Many short paths are quicker than their work suggests, so each of this many is allowed a few steps more. */
    private static final long MOST_FAVOURED_PATHS = 70_000_000;

    private static final int STEPS_FOR_A_PATH = 40;

    /** With this many states waiting, the limit on states is all but sure to be passed, and waiting for that helps nobody. */
    private static final int MOST_WAITING = 1_200_000;

    private static final int BATCHES_AHEAD = 4;
    private static final int PATHS_IN_A_BATCH = 4096;

    /** A state costs as much as a few edges, so only a small roll is worth repeating to save one. */
    private static final int MOST_FALLS_PLAYED_THROUGH = 12;

    private static final int ENOUGH_TO_JUDGE = 2000;
    private static final double HARDLY_MERGING = 0.9;

    final Code code;
    final StateGraph graph = new StateGraph();
    final Rewards effects = new Rewards();
    final int start;
    final int threads;

    private final MergePoints mergePoints;
    private final @Nullable MergePoint[] points;
    private final Map<MergePoint, Source> sources = new HashMap<>();
    private final Map<MergePoint, MergePoint> exits = new HashMap<>();
    private final List<Worker> workers = new ArrayList<>();
    private final EdgeWriter edges = new EdgeWriter(graph);
    private final Progress progress;
    private int[] reached = new int[64];
    private long work;
    private long paths;

    /** A merge point's states, and what has been learned from exploring them. */
    private static final class Source {
        final StateTable table;

        /** For each draw, how many paths from here have reached it, and how many of them found a new state. */
        final Map<MergePoint, int[]> merging = new HashMap<>();

        /** The draws at which paths from here have been seen not to merge. Replaced, never changed. */
        BitSet playedThrough = new BitSet();

        int batchSize = 1;

        Source(StateTable table) {
            this.table = table;
        }
    }

    /** @param effects the graph's number for each of the expansion's own */
    private record Worker(Expansion expansion, IntList effects) {}

    private record Batch(Worker worker, int first, OnceTask<Arrivals> job) {}

    Explorer(Code code, int threads, Progress progress) {
        this.code = code;
        this.threads = threads;
        this.progress = progress;
        mergePoints = new MergePoints(code);
        points = mergePoints.points();
        start = stateAt(Objects.requireNonNull(points[0]), new long[0]);
    }

    /** The states of each instruction at which open decisions are taken. */
    List<StateTable> decisions() {
        return Arrays.stream(points)
                .filter(point -> point != null && point.instruction.kind == Kind.CHOOSE)
                .map(point -> source(point).table)
                .toList();
    }

    /** How many values the widest field of any state could take. */
    long widestField() {
        long widest = 0;
        for (MergePoint point : points) {
            for (PolicyLookup.Known field : point == null ? List.<PolicyLookup.Known>of() : point.known) {
                widest = Math.max(
                        widest, field.ceiling() - field.amount().range().min() + 1);
            }
        }
        return widest;
    }

    /** For a state at the end of a lap, the one that leaves the loop because its limit has been reached. */
    int leavingLoop(int state) {
        StateTable table = graph.tableOf(state);
        long[] fields = new long[table.point.registers.length];
        Arrays.setAll(fields, field -> table.field(state, field));
        return stateAt(exits.computeIfAbsent(table.point, MergePoint::exit), fields);
    }

    /** Explores those of these states, which are of one merge point, that have not been explored. */
    void explore(int[] candidates) {
        int[] states = unexplored(candidates);
        if (states.length == 0) {
            return;
        }
        Source source = source(graph.pointOf(states[0]));
        if (source.table.point.instruction.kind == Kind.END) {
            Arrays.stream(states).forEach(state -> graph.addEdges(state, EdgeLabels.NO_EDGES, states));
        } else {
            expand(source, states);
        }
    }

    private int[] unexplored(int[] candidates) {
        IntList unexplored = new IntList();
        for (int state : candidates) {
            if (!graph.isExplored(state)) {
                unexplored.add(state);
            }
        }
        return unexplored.drain();
    }

    private void expand(Source source, int[] states) {
        Queue<Batch> ahead = new ArrayDeque<>();
        for (int next = 0, batches = 0; next < states.length || !ahead.isEmpty(); ) {
            if (next < states.length && ahead.size() < BATCHES_AHEAD) {
                int end = Math.min(states.length, next + source.batchSize);
                ahead.add(begin(worker(batches++ % BATCHES_AHEAD), source, states, next, end));
                next = end;
                continue;
            }
            Batch first = ahead.remove();
            first.job().tryToRun();
            for (Batch later : ahead) {
                if (!first.job().isDone()) {
                    later.job().tryToRun();
                }
            }
            enter(first, source, states);
        }
    }

    private Batch begin(Worker worker, Source source, int[] states, int from, int to) {
        KeyLayout layout = source.table.layout();
        long[] keys = source.table.keysOf(states, from, to);
        BitSet draws = source.playedThrough;
        long allowed = mostWork() - work;
        OnceTask<Arrivals> job = new OnceTask<>(() ->
                worker.expansion().expand(Frontier.of(source.table.point, layout, keys, to - from), draws, allowed));
        if (threads > 1 && from > 0 && source.batchSize > 1) {
            job.offer();
        }
        return new Batch(worker, from, job);
    }

    private void enter(Batch batch, Source source, int[] states) {
        Expansion expansion = batch.worker().expansion();
        Arrivals arrivals = batch.job().await();
        reached = arrivals.paths.size <= reached.length ? reached : new int[arrivals.paths.size * 2];
        for (Arrivals.Run run : arrivals.runs) {
            StateTable table = source(run.point()).table;
            int before = table.size();
            table.intern(run.layout(), arrivals.keys, run.firstWord(), run.count(), reached, run.firstPath());
            noteMerging(source, run, table.size() - before);
        }
        edges.write(states, batch.first(), arrivals, reached, numberEffects(batch.worker()));
        long fitting = (long) PATHS_IN_A_BATCH * arrivals.groupEnds.size() / arrivals.paths.size;
        source.batchSize = (int) Math.max(1, Math.min(source.batchSize * 8L, fitting));
        work += expansion.work();
        paths += arrivals.paths.size;
        if (progress.cancelled()) {
            throw new CancellationException();
        }
        if (work > mostWork() || graph.unexplored() > MOST_WAITING) {
            throw new TooManyStates();
        }
    }

    private long mostWork() {
        return Math.min(MOST_WORK + STEPS_FOR_A_PATH * Math.min(paths, MOST_FAVOURED_PATHS), progress.mostWork());
    }

    /** Where each decision leads to a roll of its own, the roll's outcomes may as well be the decision's edges. */
    private static void noteMerging(Source source, Arrivals.Run run, int found) {
        JointRoll roll = run.point().roll;
        if (source.table.point.instruction.kind != Kind.CHOOSE
                || roll == null
                || roll.falls > MOST_FALLS_PLAYED_THROUGH) {
            return;
        }
        int[] counts = source.merging.computeIfAbsent(run.point(), unused -> new int[2]);
        counts[0] += run.count();
        counts[1] += found;
        if (counts[0] >= ENOUGH_TO_JUDGE && counts[1] >= HARDLY_MERGING * counts[0]) {
            source.playedThrough = (BitSet) source.playedThrough.clone();
            source.playedThrough.set(run.point().at);
        }
    }

    private IntList numberEffects(Worker worker) {
        IntList numbers = worker.effects();
        Rewards own = worker.expansion().effects;
        while (numbers.size() < own.size()) {
            Rewards.Effect effect = own.get(numbers.size());
            numbers.add(
                    numbers.isEmpty() ? Rewards.NOTHING : effects.then(numbers.get(effect.before()), effect.change()));
        }
        return numbers;
    }

    private Worker worker(int position) {
        if (position == workers.size()) {
            workers.add(new Worker(new Expansion(code, points), new IntList()));
        }
        return workers.get(position);
    }

    private Source source(MergePoint point) {
        return sources.computeIfAbsent(
                point, unused -> new Source(new StateTable(point, mergePoints.equivalentFieldsAt(point), graph)));
    }

    private int stateAt(MergePoint point, long[] fields) {
        KeyLayout layout = point.widen(Arrays.stream(fields).mapToObj(Range::of).toList());
        long[] key = new long[layout.words];
        for (int field = 0; field < fields.length; field++) {
            layout.pack(field, fields[field], key, 0);
        }
        source(point).table.intern(layout, key, 0, 1, reached, 0);
        return reached[0];
    }
}
