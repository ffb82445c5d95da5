package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Program;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Whether a scenario can say anything of what options cost: that takes a resource that runs short. */
public final class ResourceShortage {
    private static final int TRIALS = 100;
    private static final int OFTEN = 10;

    /** As a share of the most that the character ever ends with. */
    private static final double LITTLE = 0.25;

    private final Scenario scenario;
    private final boolean runsShort;

    public ResourceShortage(Scenario scenario) {
        this.scenario = scenario;
        runsShort = scenario.game().leftover().map(this::runsShort).orElse(true);
    }

    /** Why the option's worth here says little of the game, if it does. */
    public Optional<String> doubt(Option option) {
        return scenario.game()
                .leftover()
                .filter(unused -> !runsShort && !option.uses().isEmpty())
                .map(resource -> "nobody's " + resource.name() + " runs short");
    }

    /** Whether trials often end with someone who has used up most of what they had. One who never has any proves nothing. */
    private boolean runsShort(Gauge resource) {
        Program program = scenario.compile(Play.AS_WRITTEN.measuringOnly(scenario.cast().stream()
                        .map(actor -> new Measured(actor.name(), resource))
                        .toList()))
                .program();
        List<Story> stories = IntStream.rangeClosed(1, TRIALS)
                .mapToObj(trial -> Narrator.tell(program, Effort.DEFAULT_SEED, trial))
                .toList();
        return IntStream.range(0, program.metrics().size())
                .filter(metric ->
                        program.metrics().get(metric).numerator().range().max() > 0)
                .mapToObj(metric -> stories.stream()
                        .map(story -> story.metrics().get(metric))
                        .sorted()
                        .toList())
                .anyMatch(left -> left.get(OFTEN) <= LITTLE * left.get(TRIALS - 1));
    }
}
