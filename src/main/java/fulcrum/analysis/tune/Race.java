package fulcrum.analysis.tune;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Intervals;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Watch;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.Readings;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Measures candidates: all on a few trials, and again on four times as many for as long as they could still win. Every
 * measurement is on fresh trials, so that the luck that kept a candidate in does not flatter it in the next round.
 */
final class Race {
    /** Fewer would cost hardly less, since most of the work is then in making the candidate ready to play. */
    static final long FIRST_TRIALS = 4_096;

    private static final int GROWTH = 4;
    private static final int HEAT = 16;

    /** Races may always spend as much as it takes to measure this many candidates in full... */
    private static final int FINALISTS = 48;

    /** ...and one more for each so many that were scouted. Without a bound, a plateau would be measured in full. */
    private static final int SCOUTED_PER_FINALIST = 25;

    private final Aims aims;
    private final Scenario scenario;
    private final Grid grid;
    private final List<Target> targets;
    private final Effort effort;
    private final long fullTrials;
    private final long budget;
    private final Map<Grid.Point, Candidate> field = new LinkedHashMap<>();
    private final Faults faults = new Faults();

    /** More trials would hardly sharpen these, and they cost the most, so a race works each out once. */
    private final Map<Grid.Point, Map<Measured, Estimate>> worths = new ConcurrentHashMap<>();

    private long batches;
    private long spent;
    private long raced;

    Race(Aims aims, Grid grid, Effort effort, long budget) {
        this.aims = aims;
        this.scenario = aims.scenario();
        this.grid = grid;
        this.targets = aims.targets();
        this.effort = effort;
        this.budget = budget;
        this.fullTrials = fullTrials(effort.depth());
    }

    private static long fullTrials(Effort.Depth depth) {
        if (depth instanceof Effort.Precision precision) {
            // Enough for any rate.
            return (long) Math.ceil(Math.pow(Intervals.Z / 2 / precision.halfWidth(), 2));
        }
        return depth instanceof Effort.Trials trials ? trials.count() : 0;
    }

    /** Tells the watch that up to so many candidates will be scouted. */
    void expect(long candidates) {
        effort.watch().expect(candidates * scoutingTrials());
    }

    long scoutingTrials() {
        return Math.min(FIRST_TRIALS, fullTrials);
    }

    /** Takes a first look at new candidates. */
    void scout(List<Grid.Point> points) {
        measure(points, scoutingTrials(), effort.watch().announced());
    }

    /** Races those that could be the smallest change to meet the targets. */
    void raceHopefuls() {
        race(() -> contenders(0), FINALISTS);
    }

    /** Races those that could be the nearest to the targets. It has trials of its own, however many the hopefuls took. */
    void raceNearest() {
        race(
                () -> contenders(field().stream()
                        .mapToDouble(candidate -> candidate.doubt().high())
                        .min()
                        .orElse(0)),
                2 * FINALISTS);
    }

    private void race(Supplier<List<Candidate>> contenders, int finalists) {
        while (!isOver() && raced < (finalists + (double) field.size() / SCOUTED_PER_FINALIST) * (double) fullTrials) {
            List<Candidate> open = contenders.get().stream()
                    .filter(candidate -> !isFull(candidate))
                    .toList();
            if (open.isEmpty()) {
                return;
            }
            // By two orders at once, so that a crowd of near misses close to the file cannot starve a clear hit.
            Map<Long, List<Grid.Point>> heats = Stream.of(Candidate.SMALLEST_CHANGE, Candidate.NEAREST)
                    .flatMap(order -> open.stream().sorted(order).limit(HEAT))
                    .distinct()
                    .collect(Collectors.groupingBy(
                            this::nextTrials, TreeMap::new, Collectors.mapping(Candidate::point, Collectors.toList())));
            long before = spent;
            heats.forEach((trials, points) -> measure(points, trials, effort.watch()));
            raced += spent - before;
        }
    }

    /** Those that might miss by no more than this, and change no more than one that surely meets the targets. */
    List<Candidate> contenders(double miss) {
        Optional<Departure> toBeat = field().stream()
                .filter(Candidate::surelyMeets)
                .map(Candidate::departure)
                .min(Comparator.naturalOrder());
        return field().stream()
                .filter(candidate -> candidate.doubt().low() <= miss)
                .filter(candidate -> toBeat.map(best -> candidate.departure().compareTo(best) <= 0)
                        .orElse(true))
                .toList();
    }

    private long nextTrials(Candidate candidate) {
        long next = candidate.trials() * GROWTH;
        return next * 2 > fullTrials ? fullTrials : next;
    }

    boolean isFull(Candidate candidate) {
        return candidate.trials() >= fullTrials;
    }

    /** Gives these their full trials, unless they have had them. */
    void finish(List<Candidate> candidates) {
        measure(
                candidates.stream()
                        .filter(candidate -> !isFull(candidate))
                        .map(Candidate::point)
                        .toList(),
                fullTrials,
                effort.watch());
    }

    /** Measures every metric on fresh trials, and on more while a verdict is in doubt. */
    Candidate confirm(Candidate candidate) {
        List<Grid.Point> alone = List.of(candidate.point());
        enter(alone, Batch.of(alone, withFreshLuck(effort), (point, share) -> {
            if (!aims.takeOneRun()) {
                worths.remove(point);
                return read(point, Workload.scaled(share, GROWTH));
            }
            Measurement first = Measurement.of(grid.apply(point, scenario), Play.AS_WRITTEN, share);
            return new VariantEstimates(TargetCheck.settle(first, targets, share.withWatch(effort.watch())));
        }));
        return field.getOrDefault(candidate.point(), candidate);
    }

    private void measure(List<Grid.Point> points, long trials, Watch watch) {
        List<Measured> metrics = Target.metrics(targets);
        Effort each = trials == 0
                ? effort
                : effort.withDepth(new Effort.Trials(trials)).withWatch(watch);
        enter(
                points,
                aims.takeOneRun()
                        ? Readings.having(points, point -> grid.apply(point, scenario), metrics, withFreshLuck(each))
                        : Batch.of(points, withFreshLuck(each), this::read));
    }

    private VariantEstimates read(Grid.Point point, Effort share) {
        Scenario candidate = grid.apply(point, scenario);
        Map<Measured, Estimate> known = worths.get(point);
        if (known == null) {
            known = aims.worths(candidate, share.withDepth(effort.depth()));
            worths.put(point, known);
        }
        return aims.read(candidate, known, share);
    }

    private Effort withFreshLuck(Effort each) {
        return Batch.stream(each, batches++);
    }

    private void enter(List<Grid.Point> points, List<Outcome<VariantEstimates>> outcomes) {
        for (int i = 0; i < points.size(); i++) {
            Grid.Point point = points.get(i);
            Outcome<VariantEstimates> outcome = outcomes.get(i);
            faults.add(() -> grid.label(point), outcome);
            outcome.fault().ifPresent(reason -> field.remove(point));
            outcome.value().ifPresent(reading -> {
                spent += reading.trials();
                field.put(point, Candidate.of(grid, point, new TargetCheck(targets, reading)));
            });
        }
    }

    /** Every valid candidate so far. */
    Collection<Candidate> field() {
        return field.values();
    }

    boolean isOver() {
        return spent >= budget || effort.watch().cancelled();
    }

    long spent() {
        return spent;
    }

    Faults faults() {
        return faults;
    }
}
