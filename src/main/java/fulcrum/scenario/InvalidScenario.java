package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.List;
import java.util.stream.Collectors;

/** Every mistake that was found in a scenario, one to a line. */
public final class InvalidScenario extends Refusal {
    private static final int MOST_SHOWN = 50;

    private final List<Mistake> mistakes;

    InvalidScenario(List<Mistake> mistakes) {
        super(mistakes.stream().limit(MOST_SHOWN).map(Mistake::toString).collect(Collectors.joining("\n"))
                + (mistakes.size() > MOST_SHOWN ? "\n... and " + (mistakes.size() - MOST_SHOWN) + " more" : ""));
        this.mistakes = mistakes;
    }

    public InvalidScenario(Location at, String message) {
        this(List.of(new Mistake(at, message)));
    }

    public List<Mistake> mistakes() {
        return mistakes;
    }
}
