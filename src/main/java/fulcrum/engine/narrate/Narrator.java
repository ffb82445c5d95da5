package fulcrum.engine.narrate;

import fulcrum.dice.Progress;
import fulcrum.dice.Xoshiro;
import fulcrum.program.Program;
import java.util.Optional;

/** Tells single trials. It checks every promised range on the way, which the sampler takes on trust. */
public final class Narrator {
    private Narrator() {}

    /** This trial of the seed, from 1. */
    public static Story tell(Program program, long seed, long trial) {
        Playthrough playthrough = new Playthrough(program, true);
        playthrough.play(new Xoshiro(seed, trial));
        return playthrough.story();
    }

    /** The first trial that ends with the metric at this position other than 0, unless it is cancelled first. */
    public static Optional<Story> find(Program program, long seed, int metric, long mostTrials, Progress progress) {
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
