package fulcrum.analysis.tune;

import fulcrum.analysis.Effort;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.variant.Faults;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.Noise;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Provenance;
import fulcrum.scenario.Change;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The smallest change that meets some targets, or else the one that comes nearest.
 *
 * @param best as measured on trials that played no part in finding it
 * @param field every valid candidate that was tried, as last measured
 * @param searched whether there were too many candidates to list or to race to the end, so that a better one may exist
 */
public record Tuning(
        Aims aims,
        Grid grid,
        Candidate best,
        List<Candidate> runnersUp,
        List<Candidate> field,
        boolean searched,
        Faults faults,
        Provenance.Basis basis) {
    /** The trials that a finalist gets, unless the designer says otherwise. */
    public static final long USUAL_TRIALS = 250_000;

    public static final int MOST_LISTED = 20_000;
    public static final int MOST_SEARCHED = 5_000;

    private static final int RUNNERS_UP = 4;

    /** Settling a candidate that sits on a bound is dear, and there may be any number of them. */
    private static final int MOST_SETTLED = 4;

    /** The effort is what each finalist gets. */
    public static Tuning of(Scenario scenario, Grid grid, List<Target> targets, Effort effort) {
        return of(scenario, grid, targets, effort, Long.MAX_VALUE);
    }

    /** Stops looking once it has played about so many trials. Measuring the finalists again comes on top. */
    public static Tuning of(Scenario scenario, Grid grid, List<Target> targets, Effort effort, long budget) {
        return of(new Aims(scenario, targets, List.of()), grid, effort, budget);
    }

    public static Tuning of(Aims aims, Grid grid, Effort effort, long budget) {
        Scenario scenario = aims.scenario();
        if (aims.typed().isEmpty()) {
            throw new Refusal("Say what to aim for, as in --target '"
                    + Headline.of(scenario).name() + "=50%', or save `targets` in the file.");
        }
        Race race = new Race(aims, grid, effort, budget);
        long affordable = Math.max(1, budget / 2 / Math.max(1, race.scoutingTrials()));
        boolean searched = grid.exceeds(Math.min(MOST_LISTED, affordable));
        long most = searched ? Math.min(MOST_SEARCHED, affordable) : grid.size().longValue();
        CandidateSource scout = searched ? new Climb(grid, effort.seed(), most) : new Outwards(grid);
        race.expect(most);
        List<Grid.Point> wave = scout.next(race.field());
        while (!wave.isEmpty()) {
            race.scout(wave);
            race.raceHopefuls();
            wave = race.isOver() ? List.of() : scout.next(race.field());
        }
        if (race.field().isEmpty()) {
            throw effort.watch().cancelled()
                    ? new CancellationException()
                    : race.faults().refusal();
        }
        boolean overBudget = race.spent() >= budget;
        List<Candidate> unfinished = race.contenders(0).stream()
                .filter(candidate -> !race.isFull(candidate))
                .toList();
        Candidate best = winner(race).orElseGet(() -> nearest(race));
        boolean cutShort = overBudget
                || unfinished.stream()
                        .anyMatch(other -> best.verdict() != Verdict.MET
                                || other.departure().compareTo(best.departure()) < 0);
        List<Candidate> runnersUp = runnersUp(race, best);
        Provenance.Basis basis =
                VariantEstimates.basis(race.spent(), effort.watch().cancelled(), effort);
        return new Tuning(
                aims, grid, best, runnersUp, List.copyOf(race.field()), searched || cutShort, race.faults(), basis);
    }

    /** The smallest change that still meets the targets on fresh trials. */
    private static Optional<Candidate> winner(Race race) {
        int settled = 0;
        for (Candidate hopeful :
                race.contenders(0).stream().sorted(Candidate.SMALLEST_CHANGE).toList()) {
            if (hopeful.surelyMeets() || (hopeful.verdict() != Verdict.MISSED && settled++ < MOST_SETTLED)) {
                Candidate confirmed = race.confirm(hopeful);
                if (confirmed.verdict() == Verdict.MET) {
                    return Optional.of(confirmed);
                }
            }
        }
        return Optional.empty();
    }

    /** The smallest change among those that are not measurably further off than the nearest. */
    private static Candidate nearest(Race race) {
        race.raceNearest();
        List<Candidate> full = race.field().stream().filter(race::isFull).toList();
        Collection<Candidate> finalists = full.isEmpty() ? race.field() : full;
        Candidate nearest = finalists.stream().min(Candidate.BEST_FIRST).orElseThrow(race.faults()::refusal);
        return race.confirm(finalists.stream()
                .filter(candidate -> candidate.verdict() == nearest.verdict())
                .filter(candidate ->
                        Noise.among(finalists.size()).sign(candidate.miss().minus(nearest.miss())) <= 0)
                .min(Candidate.SMALLEST_CHANGE)
                .orElse(nearest));
    }

    /** The next best, and whichever lands nearest the middle of the targets, however much it changes. */
    private static List<Candidate> runnersUp(Race race, Candidate best) {
        List<Candidate> others = race.field().stream()
                .filter(candidate -> !candidate.point().equals(best.point()))
                .sorted(Candidate.BEST_FIRST)
                .toList();
        List<Candidate> chosen = Stream.of(
                        others.stream().limit(RUNNERS_UP - 1),
                        others.stream().min(Candidate.NEAREST).stream(),
                        others.stream().limit(RUNNERS_UP))
                .flatMap(candidates -> candidates)
                .distinct()
                .limit(RUNNERS_UP)
                .toList();
        race.finish(chosen);
        Set<Grid.Point> points = chosen.stream().map(Candidate::point).collect(Collectors.toSet());
        return race.field().stream()
                .filter(candidate -> points.contains(candidate.point()))
                .sorted(Candidate.BEST_FIRST)
                .toList();
    }

    public Scenario scenario() {
        return aims.scenario();
    }

    public boolean met() {
        return best.verdict() == Verdict.MET;
    }

    /** What the best candidate changes; nothing if the file is best as it stands. */
    public List<Change> changes() {
        return changes(axis -> true);
    }

    /** Likewise, along just these axes of the grid. */
    public List<Change> changes(IntPredicate axes) {
        return IntStream.range(0, grid.axes().size())
                .filter(axes)
                .filter(axis -> changes(best, axis))
                .mapToObj(axis -> grid.axes().get(axis).change(best.point().at(axis)))
                .toList();
    }

    /** What a candidate changes, as in {@code cost.die=2, pot=winner}; empty if nothing. */
    public String label(Candidate candidate) {
        return grid.label(candidate.point(), axis -> changes(candidate, axis));
    }

    boolean changes(Candidate candidate, int axis) {
        return grid.axes().get(axis).distance(candidate.point().at(axis)) > 0;
    }
}
