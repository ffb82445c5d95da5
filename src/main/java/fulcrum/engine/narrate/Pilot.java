package fulcrum.engine.narrate;

import fulcrum.dice.Xoshiro;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays a few trials, on luck of their own, to see how large a program's numbers get. */
public final class Pilot {
    private static final long SEED = 0x70696C6F74L;
    private static final int FEWEST_TRIALS = 20;
    private static final int MOST_TRIALS = 200;
    private static final long MOST_STEPS = 300_000;

    private Pilot() {}

    /** @throws Refusal if one of a very few trials fails, or passes a bound */
    public static void check(Program program) {
        Playthrough playthrough = new Playthrough(program, false);
        for (int trial = 0; trial == 0 || (trial < MOST_TRIALS / 8 && playthrough.steps() < MOST_STEPS / 8); trial++) {
            playthrough.play(new Xoshiro(SEED, trial));
        }
    }

    /**
     * For each of these variables, the range of what it held in each trial that declared it.
     *
     * @throws Refusal if a trial fails, or passes a bound
     */
    public static Map<Variable, List<Range>> ranges(Program program, Collection<Variable> variables) {
        Map<Variable, List<Range>> ranges = new LinkedHashMap<>();
        variables.forEach(variable -> ranges.put(variable, new ArrayList<>()));
        Playthrough playthrough = new Playthrough(program, false);
        for (int trial = 0;
                trial < MOST_TRIALS && playthrough.steps() < MOST_STEPS * (trial < FEWEST_TRIALS ? 10 : 1);
                trial++) {
            playthrough.play(new Xoshiro(SEED, trial));
            ranges.forEach((variable, seen) -> playthrough.held(variable).ifPresent(seen::add));
        }
        return ranges;
    }
}
