package fulcrum.program;

import fulcrum.input.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One trial, written down. Immutable, and free of any game.
 *
 * @param slots how many values and variables its steps use
 * @param observations the names under which its steps count what happens along the way
 * @param origin present if it was compiled from text
 */
public record Program(
        List<Step> steps, int slots, List<Metric> metrics, List<String> observations, Optional<Origin> origin) {
    public Program from(Origin source) {
        return new Program(steps, slots, metrics, observations, Optional.of(source));
    }

    /** Gives it to a driver, and again with more room whenever a trial passes one of its bounds. */
    public <T> T runBy(Function<Program, T> driver) {
        for (Program program = this; ; ) {
            try {
                return driver.apply(program);
            } catch (Bound.Exceeded exceeded) {
                program = program.origin.orElseThrow(() -> exceeded).widened(exceeded, false);
            } catch (TrialFailure failure) {
                throw program.explained(failure);
            }
        }
    }

    public Refusal explained(TrialFailure failure) {
        return origin.map(source -> source.explained(failure)).orElse(failure);
    }

    /** The position in {@link #metrics} of the one with this name. */
    public int metric(String name) {
        for (int i = 0; i < metrics.size(); i++) {
            if (metrics.get(i).name().equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException("The program has no metric " + name);
    }
}
