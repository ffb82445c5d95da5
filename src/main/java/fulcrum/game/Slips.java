package fulcrum.game;

import fulcrum.scenario.Field;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Named;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import fulcrum.strategy.Formula;
import fulcrum.strategy.Option;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
        scenario.game().note(scenario, slips);
        return slips.list();
    }

    static Optional<Mistake> unread(Scenario scenario, Slot slot) {
        List<Slot.Segment> path = slot.segments();
        String entry = path.get(Math.min(1, path.size() - 1)).name().key();
        boolean read = switch (path.get(0).name().key()) {
            case "params" -> readsParam(scenario, entry);
            case "characters" -> !Collections.disjoint(scenario.named(entry), scenario.cast());
            case "rules" -> scenario.settingsRead().contains(slot.field()) && mattersInPlay(scenario, slot.field());
            default -> true;
        };
        return read
                ? Optional.empty()
                : Optional.of(new Mistake(slot.at(), "nothing in play reads " + Words.quoted(slot.path()) + "."));
    }

    /** A price matters only if somebody's strategy can buy what it prices, or reads it. */
    private static boolean mattersInPlay(Scenario scenario, Field<?> setting) {
        List<Option> priced = scenario.game().options().stream()
                .filter(option -> option.price().filter(setting::equals).isPresent())
                .toList();
        return priced.isEmpty()
                || reads(scenario, setting.key(), "rules.")
                || priced.stream()
                        .flatMap(option -> option.uses().stream())
                        .anyMatch(use -> use.decision().defaults().contains(use.action())
                                || scenario.cast().stream()
                                        .anyMatch(actor -> actor.isOptimal()
                                                || actor.strategy().names(use.decision(), use.action())));
    }

    private static boolean readsParam(Scenario scenario, String key) {
        return reads(scenario, key, "params.");
    }

    private static boolean reads(Scenario scenario, String key, String prefix) {
        Stream<Formula> conditions = scenario.cast().stream()
                .flatMap(actor -> actor.strategy().lists().values().stream())
                .flatMap(List::stream)
                .flatMap(line -> line.condition().stream());
        Stream<Formula> measures =
                scenario.get(Format.MEASURES).items().stream().map(Named.Item::value);
        return Stream.of(conditions, measures, scenario.find(Format.STOP_IF).stream())
                .flatMap(formulas -> formulas)
                .anyMatch(formula ->
                        formula.names().contains(key) || formula.names().contains(prefix + key));
    }
}
