package fulcrum.analysis.search;

import fulcrum.analysis.match.Playbook;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.language.StrategyLine;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import fulcrum.strategy.Strategy;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A strategy as syntax trees, which a search can edit. */
public final class Plan {
    static final Plan EMPTY = new Plan(Map.of());

    private final Map<Decision, List<PlanLine>> lists;
    private final Playbook playbook;
    private final int hash;

    private Plan(Map<Decision, List<PlanLine>> lists) {
        this.lists = lists;
        Map<Decision, List<String>> texts = new LinkedHashMap<>();
        lists.forEach((decision, lines) ->
                texts.put(decision, lines.stream().map(PlanLine::text).toList()));
        playbook = new Playbook(texts);
        hash = playbook.hashCode();
    }

    public static Plan of(Scenario scenario, Strategy strategy) {
        Function<Line, StrategyLine> parser = scenario.game().lineParser(scenario);
        Map<Decision, List<PlanLine>> lists = new LinkedHashMap<>();
        for (Decision decision : scenario.game().decisions()) {
            lists.put(
                    decision,
                    strategy.lines(decision).stream()
                            .map(parser)
                            .map(PlanLine::of)
                            .toList());
        }
        return new Plan(lists);
    }

    /** Every strategy that the scenario can name. */
    public static List<Plan> library(Scenario scenario) {
        // A line is parsed when it is checked, and a built-in strategy is checked only once somebody plays it.
        List<Actor> anyone = List.of(scenario.cast().get(0));
        return Playbook.library(scenario).values().stream()
                .distinct()
                .map(playbook -> playbook.playedBy(scenario, anyone, Playbook.freeName(scenario, "known")))
                .map(playing -> of(playing, playing.cast().get(0).strategy()))
                .toList();
    }

    public Playbook playbook() {
        return playbook;
    }

    /** Whether any of its lines could take the action, or it could fall back on it. */
    public boolean mayTake(Option.Use use) {
        Decision decision = use.decision();
        return decision.defaults().contains(use.action())
                || lines(decision).stream()
                        .anyMatch(line -> line.takes(use.action())
                                || decision.actions().stream().noneMatch(line::takes));
    }

    List<Decision> decisions() {
        return List.copyOf(lists.keySet());
    }

    List<PlanLine> lines(Decision decision) {
        return lists.getOrDefault(decision, List.of());
    }

    Plan with(Decision decision, List<PlanLine> lines) {
        Map<Decision, List<PlanLine>> changed = new LinkedHashMap<>(lists);
        changed.put(decision, lines.stream().distinct().toList());
        return new Plan(changed);
    }

    double size() {
        return lists.values().stream()
                .flatMap(List::stream)
                .mapToDouble(PlanLine::size)
                .sum();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Plan plan && hash == plan.hash && playbook.equals(plan.playbook);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
