package fulcrum.analysis.match;

import fulcrum.analysis.Watch;
import fulcrum.engine.exact.TooManyStates;
import java.util.Optional;
import java.util.function.Function;

/** Gives up on exact work that passes a budget, which is counted and so is the same on every machine. */
public final class SolverBudget implements Watch {
    /** The steps that it takes to explore a state of a typical game. */
    private static final long WORK_PER_STATE = 300;

    private final Watch watch;
    private final long states;

    private SolverBudget(long states, Watch watch) {
        this.watch = watch;
        this.states = states;
    }

    /** What the work gives, unless one of its solutions takes more than about this many states. */
    public static <T> Optional<T> within(long states, Watch watch, Function<Watch, T> work) {
        try {
            return Optional.of(work.apply(new SolverBudget(states, watch)));
        } catch (TooManyStates tooLarge) {
            return Optional.empty();
        }
    }

    @Override
    public void advance(long trials) {
        watch.advance(trials);
    }

    @Override
    public boolean cancelled() {
        return watch.cancelled();
    }

    @Override
    public long mostWork() {
        return Math.min(watch.mostWork(), states * WORK_PER_STATE);
    }
}
