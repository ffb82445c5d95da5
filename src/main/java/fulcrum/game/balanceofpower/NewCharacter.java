package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Creation;
import fulcrum.game.Scenario;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What character creation allows. */
final class NewCharacter {
    private NewCharacter() {}

    /** The text lets any Trait help or hurt. */
    static Creation inPlaceOf(Actor character, Scenario scenario) {
        Section rules = scenario.rules();
        Map<String, String> kit = new LinkedHashMap<>();
        kit.put(Sheet.POSITIVE.name(), "0");
        kit.put(Sheet.NEGATIVE.name(), "0");
        kit.put(Sheet.EITHER.name(), rules.get(Settings.CREATION_TRAITS).toString());
        kit.put(
                Sheet.CONVICTIONS.name(),
                rules.get(Settings.CREATION_CONVICTIONS).toString());
        // Power follows the Attributes, and the GM's follows that. Every build has the same, so a point is weighed
        // without it.
        if (scenario.sessions() == 1
                && !character.get(Sheet.GM)
                && !character.values().has(Sheet.POWER)) {
            kit.put(Sheet.POWER.name(), rules.get(Settings.CREATION_POINTS).toString());
        }
        return new Creation(
                character.get(Sheet.ATTRIBUTES).items().stream()
                        .map(Named.Item::name)
                        .map(name -> new Creation.Stat(
                                name.text(),
                                Sheet.ATTRIBUTES.name() + "." + name.text(),
                                tests(name, character, scenario),
                                character.strategy().lines(Decisions.ADVANCE).stream()
                                        .anyMatch(line -> line.name().equals(name.key()))))
                        .toList(),
                rules.get(Settings.CREATION_POINTS),
                rules.get(Settings.CREATION_MIN),
                rules.get(Settings.CREATION_MAX),
                kit,
                Map.of());
    }

    private static double tests(Name attribute, Actor character, Scenario scenario) {
        double tests = 0;
        for (Conflict conflict : scenario.conflicts()) {
            List<Name> drawn = conflict.get(Stakes.ATTRIBUTE);
            double share = (double) drawn.stream().filter(attribute::matches).count() / drawn.size();
            tests += conflict.seats(character) > 0 ? conflict.repeat() * share : 0;
        }
        return tests;
    }

    static void noteOutsiders(Scenario scenario, Mistakes slips) {
        for (Actor player : scenario.cast()) {
            List<String> outside = player.get(Sheet.GM) ? List.of() : outside(player, scenario.rules());
            if (!outside.isEmpty()) {
                slips.add(
                        player.entry().at(),
                        player.entry() + " is outside the creation rules, with " + String.join("; ", outside) + ".");
            }
        }
    }

    private static List<String> outside(Actor player, Section rules) {
        List<String> outside = new ArrayList<>();
        int points = Sheet.total(player.get(Sheet.ATTRIBUTES));
        if (points != rules.get(Settings.CREATION_POINTS)) {
            outside.add(points + " points of Attributes, not " + rules.get(Settings.CREATION_POINTS));
        }
        int min = rules.get(Settings.CREATION_MIN);
        int max = rules.get(Settings.CREATION_MAX);
        player.get(Sheet.ATTRIBUTES).items().stream()
                .filter(attribute -> attribute.value() < min || attribute.value() > max)
                .forEach(attribute ->
                        outside.add(attribute.name() + " " + attribute.value() + ", not " + min + " to " + max));
        if (player.get(Sheet.POSITIVE) + player.get(Sheet.NEGATIVE) + player.get(Sheet.EITHER)
                > rules.get(Settings.CREATION_TRAITS)) {
            outside.add("more than " + rules.get(Settings.CREATION_TRAITS) + " Traits");
        }
        if (player.get(Sheet.CONVICTIONS) > rules.get(Settings.CREATION_CONVICTIONS)) {
            outside.add("more than " + rules.get(Settings.CREATION_CONVICTIONS) + " Convictions");
        }
        return outside;
    }
}
