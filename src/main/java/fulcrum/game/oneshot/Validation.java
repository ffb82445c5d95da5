package fulcrum.game.oneshot;

import fulcrum.dice.Distribution;
import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Scenario;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import fulcrum.scenario.Words;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** What has no meaning in a OneShot file, and what is legal but probably not meant. */
final class Validation {
    private Validation() {}

    static void check(Scenario scenario, Mistakes mistakes) {
        Named<Section> weapons = scenario.get(Weapon.ARMOURY);
        for (Named.Item<Section> item : weapons.items()) {
            Section weapon = item.value();
            if (weapon.isSound() && !weapon.has(Weapon.TYPE) && !weapon.has(Weapon.ATTACK)) {
                mistakes.add(
                        item.name().at(),
                        "the weapon " + Words.quoted(item.name().text())
                                + " needs a `type` (heavy, light or ranged), or an `attack` stat of its own.");
            }
        }
        for (Actor actor : scenario.characters()) {
            actor.values()
                    .find(Sheet.WEAPON)
                    .filter(name -> !weapons.has(name.key()))
                    .ifPresent(name -> mistakes.unknown("weapon", name, weapons.names()));
        }
        scenario.conflicts().forEach(conflict -> check(conflict, mistakes));
        Section rules = scenario.rules();
        if (rules.isSound() && rules.get(Settings.LOWEST_STAT) > rules.get(Settings.HIGHEST_STAT)) {
            mistakes.add(rules.at(Settings.LOWEST_STAT), "`creation.min` is above `creation.max`.");
        }
    }

    private static void check(Conflict conflict, Mistakes mistakes) {
        Section values = conflict.values();
        Section check = values.find(Check.CHECK).orElse(null);
        if (check == null) {
            conflict.members().stream()
                    .filter(actor -> !actor.values().has(Sheet.WEAPON))
                    .forEach(actor -> mistakes.add(
                            actor.entry().at(),
                            Words.quoted(actor.entry().text()) + " is in a fight, and needs a `weapon`."));
        } else if (values.has(Conflict.SIDES)) {
            mistakes.add(values.at(Conflict.SIDES), "a conflict is a `check` or a fight between `sides`, not both.");
        } else if (check.has(Check.TARGET) == check.has(Check.AGAINST)) {
            mistakes.add(check.at(), "a check needs either a `target` number or someone to roll `against`.");
        } else if (check.has(Check.AGAINST) && conflict.members().size() > 2) {
            mistakes.add(check.at(), "an opposed check is one against one. Of a `count`, name one, such as `guard-1`.");
        }
    }

    static void note(Scenario scenario, Mistakes slips) {
        Distribution roll = scenario.rules().get(Settings.ROLL);
        if (roll.min() == roll.max()) {
            slips.add(
                    scenario.rules().at(Settings.ROLL),
                    "`roll` is always " + roll.max() + ". A die is written with a `d`, as in `d10`.");
        }
        for (Actor actor : scenario.cast()) {
            Set<String> used = specializationsUsedBy(actor, scenario);
            for (Name name : actor.get(Sheet.SPECIALIZATIONS)) {
                if (!used.contains(name.key())) {
                    slips.add(
                            name.at(),
                            "nothing here uses the specialization " + Words.quoted(name.text()) + "."
                                    + Words.nearest(name.text(), used)
                                            .map(near -> " Did you mean " + Words.quoted(near) + "?")
                                            .orElse(""));
                }
            }
            // A crowd is the GM's, and was not made with a player's points.
            if (!actor.values().has(Actor.COUNT)) {
                noteCreation(actor, scenario.rules(), slips);
            }
        }
    }

    private static void noteCreation(Actor actor, Section rules, Mistakes slips) {
        List<Integer> stats =
                Stat.ALL.stream().map(stat -> actor.get(stat.field())).toList();
        int points = stats.stream().mapToInt(Integer::intValue).sum();
        String who = Words.quoted(actor.entry().text());
        if (points != rules.get(Settings.POINTS)) {
            slips.add(
                    actor.entry().at(),
                    who + " has " + points + " points of stats; a new character has " + rules.get(Settings.POINTS)
                            + ".");
        } else if (Collections.min(stats) < rules.get(Settings.LOWEST_STAT)
                || Collections.max(stats) > rules.get(Settings.HIGHEST_STAT)) {
            slips.add(
                    actor.entry().at(),
                    who + " has a stat outside a new character's " + rules.get(Settings.LOWEST_STAT) + " to "
                            + rules.get(Settings.HIGHEST_STAT) + ".");
        }
        if (actor.get(Sheet.SPECIALIZATIONS).size() > rules.get(Settings.SPECIALIZATIONS)) {
            slips.add(
                    actor.entry().at(),
                    who + " has more specializations than a new character's " + rules.get(Settings.SPECIALIZATIONS)
                            + ".");
        }
    }

    private static Set<String> specializationsUsedBy(Actor actor, Scenario scenario) {
        Set<String> used = new TreeSet<>();
        for (Conflict conflict : scenario.conflicts()) {
            List<Section> parties =
                    conflict.values().find(Check.CHECK).map(Check::parties).orElse(List.of());
            for (int side = 0; side < parties.size(); side++) {
                if (conflict.sides().get(side).contains(actor)) {
                    parties.get(side).find(Check.SPECIALIZATION).ifPresent(name -> used.add(name.key()));
                }
            }
            if (parties.isEmpty() && conflict.seats(actor) > 0) {
                used.addAll(Sheet.of(actor, scenario).weapon().skills());
                used.addAll(Sheet.DEFENCES);
                used.add(Sheet.TOUGHNESS);
            }
        }
        return used;
    }
}
