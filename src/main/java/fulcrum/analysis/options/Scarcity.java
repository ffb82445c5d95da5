package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.game.Gauge;
import java.util.stream.IntStream;
import java.util.List;
import fulcrum.game.Measured;
import fulcrum.engine.narrate.Narrator;
import fulcrum.strategy.Option;
import java.util.Optional;
import fulcrum.game.Play;
import fulcrum.program.Program;
import fulcrum.game.Scenario;
import fulcrum.engine.narrate.Story;

/** Whether a scenario can say anything of what options cost: that takes a resource that runs short. */
public final class Scarcity {
    private static final int TRIALS = 100;
    private static final int OFTEN = 10;
    private static final double NEARLY_NOTHING = 1;

    private final Scenario scenario;
    private final boolean runsShort;

    public Scarcity(Scenario scenario) {
        this.scenario = scenario;
        runsShort = scenario.game().leftover().map(this::runsShort).orElse(true);
    }

    /** Why the option's worth here says little of the game, if it does. */
    public Optional<String> doubt(Option option) {
        if (option.price().isPresent() && scenario.conflictsPlanned() == 1) {
            return Optional.of("with only one conflict, nothing needs saving for later");
        }
        return scenario.game()
                .leftover()
                .filter(unused -> !runsShort && !option.uses().isEmpty())
                .map(resource -> "nobody's " + resource.name() + " runs short");
    }

    /** Whether trials often end with someone who has used up what they had. One who never has any proves nothing. */
    private boolean runsShort(Gauge resource) {
        Program program = scenario.compile(Play.AS_WRITTEN.measuringOnly(scenario.cast().stream()
                        .map(actor -> new Measured(actor.name(), resource))
                        .toList()))
                .program();
        List<Story> stories = IntStream.rangeClosed(1, TRIALS)
                .mapToObj(trial -> Narrator.tell(program, Effort.DEFAULT_SEED, trial))
                .toList();
        return IntStream.range(0, program.metrics().size())
                .filter(metric -> program.metrics().get(metric).numerator().range().max() > 0)
                .anyMatch(metric -> stories.stream()
                                .filter(story -> story.metrics().get(metric) <= NEARLY_NOTHING)
                                .count()
                        >= OFTEN);
    }
}
