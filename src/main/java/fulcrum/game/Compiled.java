package fulcrum.game;

import fulcrum.program.Program;
import fulcrum.strategy.Decision;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;

/**
 * A scenario's program, and what its numbers mean.
 *
 * @param metrics what each of the program's first metrics is, in the same order; any others serve the divisors
 * @param divisors by position, for the metrics that do not have just one value in every trial
 * @param lines the decisions whose lines it counts
 * @param plots what it observes for each of the game's plots
 */
public record Compiled(
        Program program,
        List<Measured> metrics,
        Map<Integer, Divisor> divisors,
        List<Lines> lines,
        Map<Plot, List<Plot.Series>> plots) {
    /**
     * The program's metric is the sum of a trial's values, and its total is to be divided by the total of a count.
     *
     * @param count the position in the program of how many values a trial has
     * @param both that of the two numerators added together, whose variance gives their covariance
     */
    public record Divisor(int count, int both) {}

    /** The priority list of a character, and of any others of the same entry. The observation counts positions in {@link #texts}. */
    public record Lines(Actor who, Decision decision, String observation) {
        /** The lines as they were typed, then the default. */
        public List<String> texts() {
            return who.strategy().texts(decision);
        }
    }

    public Optional<Divisor> divisor(int metric) {
        return Optional.ofNullable(divisors.get(metric));
    }

    /**
     * The metric at this position, unless no trial has a value for it.
     *
     * @param means of the program's metrics, by position, over one trial or many
     */
    public OptionalDouble value(int metric, IntToDoubleFunction means) {
        double count =
                divisor(metric).map(by -> means.applyAsDouble(by.count())).orElse(1.0);
        if (count <= 0) {
            return OptionalDouble.empty();
        }
        double value = means.applyAsDouble(metric) / count;
        // Rounding can stray past the ends in the last digits.
        return OptionalDouble.of(metrics.get(metric).gauge().rate() ? Math.max(0, Math.min(1, value)) : value);
    }

    /** With another program that has the same metrics and observations. */
    public Compiled with(Program other) {
        return new Compiled(other, metrics, divisors, lines, plots);
    }
}
