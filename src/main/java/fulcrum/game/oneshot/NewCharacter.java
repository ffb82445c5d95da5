package fulcrum.game.oneshot;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Creation;
import fulcrum.game.Scenario;
import fulcrum.scenario.Node;
import fulcrum.scenario.Section;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What character creation allows. */
final class NewCharacter {
    private NewCharacter() {}

    /** If the character is trained in their weapon, a build is trained in whichever it takes instead. */
    static Creation inPlaceOf(Actor character, Scenario scenario) {
        Section rules = scenario.rules();
        List<String> weapons = scenario.get(Weapon.ARMOURY).names();
        Sheet sheet = Sheet.of(character, scenario);
        boolean trained = sheet.bonus(sheet.weapon().skills(), 1) > 0;
        List<Node> skills = Stream.concat(sheet.specializations().stream(), trained ? weapons.stream() : Stream.empty())
                .distinct()
                .<Node>map(skill -> new Node.Text(skill, rules.at()))
                .toList();
        return new Creation(
                Stat.ALL.stream()
                        .map(stat -> new Creation.Stat(
                                Words.of(stat), stat.field().name(), tests(stat, character, scenario), false))
                        .toList(),
                rules.get(Settings.POINTS),
                rules.get(Settings.LOWEST_STAT),
                rules.get(Settings.HIGHEST_STAT),
                Map.of(Sheet.SPECIALIZATIONS.name(), new Node.Items(skills, rules.at()).yaml()),
                character.values().has(Sheet.WEAPON) ? Map.of(Sheet.WEAPON.name(), weapons) : Map.of());
    }

    private static int tests(Stat stat, Actor character, Scenario scenario) {
        int tests = 0;
        for (Conflict conflict : scenario.conflicts()) {
            List<Section> parties =
                    conflict.values().find(Check.CHECK).map(Check::parties).orElse(List.of());
            for (int side = 0; side < conflict.sides().size(); side++) {
                if (conflict.sides().get(side).contains(character)
                        && (parties.isEmpty()
                                ? countsInAFight(stat, scenario)
                                : parties.get(side).get(Check.STAT) == stat)) {
                    tests += conflict.repeat();
                }
            }
        }
        return tests;
    }

    /** Strength takes the wound roll, whatever the weapon. */
    private static boolean countsInAFight(Stat stat, Scenario scenario) {
        return stat == Stat.STRENGTH
                || scenario.get(Weapon.ARMOURY).items().stream()
                        .map(item -> Weapon.named(item.name(), scenario))
                        .anyMatch(weapon -> weapon.attack() == stat || weapon.defence() == stat);
    }
}
