package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Program;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.Map;
import java.util.function.Function;

/**
 * A small program with one outcome, which it observes once: a fraction as its denominator and numerator, or a word as
 * {@link #WORD} and its id.
 */
public record Experiment(Program program, Map<Long, String> words) {
    /** The name of the observation. */
    public static final String OUTCOME = "outcome";

    /** What stands in a word's place for a denominator. */
    public static final long WORD = 0;

    /** One that gives a whole number. */
    public static Experiment of(Function<Rules, Amount> play) {
        Script script = new Script(false);
        script.observe(OUTCOME, Value.ONE, play.apply(script).now());
        return new Experiment(script.finish(), Map.of());
    }
}
