package fulcrum.game;

import fulcrum.scenario.Mistake;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import fulcrum.strategy.Formula;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** What is legal in a scenario of any game, but probably not meant. */
final class Slips {
    private Slips() {}

    static List<Mistake> in(Scenario scenario) {
        Mistakes slips = new Mistakes();
        for (Named.Item<BigDecimal> param : scenario.get(Format.PARAMS).items()) {
            if (!readsParam(scenario, param.name().key())) {
                slips.add(
                        param.name().at(),
                        "nothing in play reads the param "
                                + Words.quoted(param.name().text()) + ".");
            }
        }
        scenario.rosters().note(slips);
        scenario.game().note(scenario, slips);
        return slips.list();
    }

    private static boolean readsParam(Scenario scenario, String key) {
        Stream<Formula> conditions = scenario.cast().stream()
                .flatMap(actor -> actor.strategy().lists().values().stream())
                .flatMap(List::stream)
                .flatMap(line -> line.condition().stream());
        // A rules file's lines have no formula, and name a param in their text.
        boolean named = !scenario.game().sources().isEmpty()
                && scenario.cast().stream()
                        .flatMap(actor -> actor.strategy().lists().values().stream())
                        .flatMap(List::stream)
                        .anyMatch(line -> Words.key(line.text()).contains(key));
        return named
                || Stream.concat(conditions, scenario.metricWords().formulas())
                        .anyMatch(formula ->
                                formula.names().contains(key) || formula.names().contains("params." + key));
    }
}
