package fulcrum.analysis.match;

import fulcrum.analysis.Watch;
import fulcrum.engine.exact.TooManyStates;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;

/** Gives up on exact work that passes a number of states. The solver asks whether to go on at each that it visits. */
public final class Patience implements Watch {
    private final Watch watch;
    private long statesLeft;

    private Patience(long states, Watch watch) {
        this.watch = watch;
        this.statesLeft = states;
    }

    /** What the work gives on one thread, unless it is too large. */
    public static <T> Optional<T> within(long states, Watch watch, Function<Watch, T> work) {
        try {
            return Optional.of(work.apply(new Patience(states, watch)));
        } catch (TooManyStates tooLarge) {
            return Optional.empty();
        } catch (CancellationException stopped) {
            if (watch.cancelled()) {
                throw stopped;
            }
            return Optional.empty();
        }
    }

    @Override
    public void advance(long trials) {
        watch.advance(trials);
    }

    @Override
    public boolean cancelled() {
        return --statesLeft < 0 || watch.cancelled();
    }
}
