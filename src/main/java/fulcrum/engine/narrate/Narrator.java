package fulcrum.engine.narrate;

import fulcrum.dice.Progress;
import fulcrum.dice.Xoshiro;
import fulcrum.program.Bound;
import fulcrum.program.Program;
import fulcrum.program.TrialFailure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Tells single trials. It checks every promised range on the way, which the sampler takes on trust. */
public final class Narrator {
    private Narrator() {}

    /** This trial of the seed, from 1. */
    public static Story tell(Program program, long seed, long trial) {
        return program.runBy(widened -> {
            Playthrough playthrough = new Playthrough(widened, true);
            playthrough.play(new Xoshiro(seed, trial));
            return playthrough.story();
        });
    }

    /** How many steps a trial plays, on average over the first few of the seed. */
    public static double steps(Program program, long seed, int trials) {
        return program.runBy(widened -> {
            Playthrough silent = new Playthrough(widened, false);
            for (int trial = 1; trial <= trials; trial++) {
                silent.play(new Xoshiro(seed, trial));
            }
            return (double) silent.steps() / trials;
        });
    }

    /**
     * Plays trials for the onlooker, until it has seen enough or about this many steps are played. A trial that fails
     * ends there, since the onlooker's own choices may be the cause.
     */
    public static void show(Program program, long seed, long mostSteps, Onlooker onlooker) {
        program.runBy(widened -> {
            Playthrough playthrough = new Playthrough(widened, false, onlooker);
            long trials = 0;
            while (playthrough.steps() + trials < mostSteps && onlooker.wantsMore()) {
                try {
                    playthrough.play(new Xoshiro(seed, ++trials));
                    onlooker.ended(playthrough.story().metrics());
                } catch (TrialFailure failure) {
                    // What the onlooker saw until then still stands.
                    onlooker.ended(List.of());
                }
            }
            return trials;
        });
    }

    /** The story of the first trial that fails so, as far as it gets, unless none does within this many steps. */
    public static Optional<List<Story.Line>> failing(Program program, TrialFailure failure, long mostSteps) {
        Playthrough silent = new Playthrough(program, false);
        silent.limitSteps(mostSteps);
        for (long trial = 1; silent.steps() + trial < mostSteps; trial++) {
            if (fails(silent, trial, failure) && silent.steps() < mostSteps) {
                Playthrough told = new Playthrough(program, true);
                fails(told, trial, failure);
                return Optional.of(told.story().lines());
            }
        }
        return Optional.empty();
    }

    private static boolean fails(Playthrough playthrough, long trial, TrialFailure wanted) {
        try {
            playthrough.play(new Xoshiro(0, trial));
            return false;
        } catch (TrialFailure | Bound.Exceeded failure) {
            return Objects.equals(failure.getMessage(), wanted.getMessage());
        }
    }

    /** The first trial that ends with the metric at this position other than 0, unless it is cancelled first. */
    public static Optional<Story> find(Program program, long seed, int metric, long mostTrials, Progress progress) {
        return program.runBy(widened -> search(widened, seed, metric, mostTrials, progress));
    }

    private static Optional<Story> search(Program program, long seed, int metric, long mostTrials, Progress progress) {
        Playthrough silent = new Playthrough(program, false);
        for (long trial = 1; trial <= mostTrials && !progress.cancelled(); trial++) {
            silent.play(new Xoshiro(seed, trial));
            if (silent.read(program.metrics().get(metric).numerator()) != 0) {
                return Optional.of(tell(program, seed, trial));
            }
            progress.advance(1);
        }
        return Optional.empty();
    }
}
