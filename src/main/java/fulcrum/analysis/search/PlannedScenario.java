package fulcrum.analysis.search;

import com.google.common.base.Suppliers;
import fulcrum.analysis.match.Playbook;
import fulcrum.game.Actor;
import fulcrum.game.Axis;
import fulcrum.game.Compiled;
import fulcrum.game.Format;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Input;
import fulcrum.scenario.Change;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A scenario in which two sides can be given plans. One program can hold many plans for each: the scenario gains a
 * param for each side, which says whose lines apply, and which varies between trials as in a sweep.
 */
public final class PlannedScenario {
    /** @param inputs for each side, which of its plans a trial has */
    record Shared(Compiled compiled, List<Input> inputs) {}

    private static final List<String> SELECTORS = List.of("first_side_list", "second_side_list");
    private static final String STRATEGY = "learned";

    private final Scenario scenario;
    private final List<List<Actor>> sides;
    private final Supplier<Scenario> selectable = Suppliers.memoize(this::withSelectors);
    private final Map<List<Integer>, Scenario> selections = new ConcurrentHashMap<>();

    /** @param theirs nobody, if all others keep their strategies */
    public PlannedScenario(Scenario scenario, List<Actor> ours, List<Actor> theirs) {
        this.scenario = scenario;
        sides = List.of(ours, theirs);
    }

    public Scenario scenario() {
        return scenario;
    }

    /** Ours at 0, and theirs at 1. */
    public List<Actor> side(int side) {
        return sides.get(side);
    }

    /** Whether one program can hold more than one plan for a side. */
    public boolean canShare() {
        return scenario.game().sharesPrograms();
    }

    /** With a plan for each side. */
    public Scenario playing(List<Plan> plans) {
        return playing(scenario, plans);
    }

    /** With each side drawing its plan once for each trial; or playing its likeliest, unless it {@link #canShare}. */
    public Compiled compile(List<PlanMix> mixes, Play play) {
        if (!canShare() || mixes.stream().allMatch(mix -> mix.size() == 1)) {
            return playing(mixes.stream().map(mix -> mix.plans().get(0)).toList())
                    .compile(play);
        }
        List<List<Integer>> lots = mixes.stream()
                .map(mix -> IntStream.range(0, mix.size())
                        .boxed()
                        .flatMap(plan -> Collections.nCopies(mix.percents().get(plan), plan).stream())
                        .toList())
                .toList();
        return compile(mixes.stream().map(PlanMix::plans).toList(), lots, play).compiled();
    }

    /** For trials in groups, each of which is told the position of each side's plan. */
    Shared share(List<List<Plan>> plans, Play play) {
        return compile(
                plans,
                plans.stream()
                        .map(own -> IntStream.range(0, own.size()).boxed().toList())
                        .toList(),
                play);
    }

    /** @param alternatives for each side, the position of the plan that each value of its input stands for */
    private Shared compile(List<List<Plan>> plans, List<List<Integer>> alternatives, Play play) {
        List<Plan> merged = new ArrayList<>();
        List<Axis> axes = new ArrayList<>();
        for (int side = 0; side < sides.size(); side++) {
            int own = side;
            merged.add(MergedPlan.of(plans.get(side), Terms.name(SELECTORS.get(side))));
            axes.add(new Axis(alternatives.get(side).stream()
                    .map(plan -> selecting(own, plan))
                    .toList()));
        }
        Scenario played = playing(selectable.get(), merged);
        return new Shared(
                played.game().compile(played, play, axes),
                axes.stream().map(Axis::input).toList());
    }

    private Scenario playing(Scenario base, List<Plan> plans) {
        List<Change> changes = new ArrayList<>();
        String taken = "";
        for (int side = 0; side < sides.size(); side++) {
            if (!side(side).isEmpty()) {
                taken = Playbook.freeName(base, taken.isEmpty() ? STRATEGY : taken + "-reply");
                changes.addAll(plans.get(side).playbook().givenTo(side(side), taken));
            }
        }
        return base.with(changes);
    }

    private Scenario selecting(int side, int plan) {
        Scenario base = selectable.get();
        return selections.computeIfAbsent(List.of(side, plan), unused -> base.with(List.of(selector(side, plan))));
    }

    private Scenario withSelectors() {
        return scenario.with(List.of(selector(0, 0), selector(1, 0)));
    }

    private static Change selector(int side, int plan) {
        return Change.put(List.of(Format.PARAMS.name(), SELECTORS.get(side)), String.valueOf(plan + 1));
    }
}
