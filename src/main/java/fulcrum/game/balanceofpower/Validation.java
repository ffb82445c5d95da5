package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.scenario.Limits;
import fulcrum.scenario.Location;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import fulcrum.scenario.Words;
import fulcrum.strategy.Line;
import fulcrum.strategy.Strategy;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what has no meaning or no end in this game. */
record Validation(Scenario scenario, Mistakes mistakes) {
    private static final int MOST_DICE = 1_000;

    void run() {
        if (scenario.rules().isSound()) {
            checkRules(scenario.rules());
        }
        scenario.characters().forEach(this::checkCharacter);
        scenario.conflicts().forEach(this::checkConflict);
    }

    /** A flat list of names is that many sides, which is seldom meant for the GM's own characters. */
    static void noteGmAgainstGm(Scenario scenario, Mistakes slips) {
        for (Conflict conflict : scenario.conflicts()) {
            long gmSides = conflict.sides().stream()
                    .filter(side -> side.get(0).get(Sheet.GM))
                    .count();
            if (conflict.sides().size() > 2 && gmSides > 1 && !Stakes.listsGoals(conflict.values())) {
                slips.add(
                        conflict.values().at(Conflict.SIDES),
                        "this is " + conflict.sides().size()
                                + " sides, all against all, so the GM's characters oppose each other. Allies go in brackets of their own: `[hero, [villain, guard]]`.");
            }
        }
    }

    static void noteHarmlessStrategies(Scenario scenario, Mistakes slips) {
        Set<String> noted = new HashSet<>();
        for (Actor actor : scenario.cast()) {
            Strategy strategy = actor.strategy();
            if (!actor.isOptimal()
                    && !strategy.names(Decisions.SETTLE, Decisions.WOUND)
                    && noted.add(Words.key(strategy.name()))) {
                slips.add(
                        actor.values().at(Actor.STRATEGY),
                        "the strategy " + Words.quoted(strategy.name())
                                + " can never wound: it has no `wound` line under `settle`.");
            }
        }
    }

    private void checkRules(Section rules) {
        List<Die> ladder = rules.get(Settings.LADDER);
        checkOnLadder(
                rules.get(Settings.START_DIE),
                rules.at(rules.has(Settings.START_DIE) ? Settings.START_DIE : Settings.LADDER));
        for (Die die : ladder) {
            if (rules.get(Settings.EXPLODE) && die.faces().get(0) == die.top()) {
                mistakes.add(
                        rules.at(Settings.EXPLODE),
                        "every face of " + die.name() + " is its top face, so it would explode for ever.");
            }
        }
        if (rules.get(Settings.CREATION_MIN) > rules.get(Settings.CREATION_MAX)) {
            mistakes.add(rules.at(Settings.CREATION_MIN), "`creation.min` is above `creation.max`.");
        }
    }

    private void checkOnLadder(Die die, Location at) {
        List<Die> ladder = scenario.rules().get(Settings.LADDER);
        if (scenario.rules().isSound() && die.stepOn(ladder) < 0) {
            mistakes.add(
                    at,
                    "the `start-die` " + die.name() + " is not on the ladder: "
                            + Words.listed(ladder.stream().map(Die::name).toList()) + ".");
        }
    }

    private void checkCharacter(Actor actor) {
        Section sheet = actor.values();
        Named<Integer> attributes = actor.get(Sheet.ATTRIBUTES);
        sheet.find(Sheet.START_DIE).ifPresent(die -> checkOnLadder(die, sheet.at(Sheet.START_DIE)));
        if (actor.get(Sheet.GM) && sheet.has(Sheet.POWER)) {
            mistakes.add(
                    sheet.at(Sheet.POWER),
                    "a GM character has no `power` of its own. Set the GM's one pool with `gm-power`.");
        }
        for (Named.Item<Integer> attribute : attributes.items()) {
            if (Stream.concat(Gauge.OUTCOMES.stream(), Metrics.FIXED.stream())
                    .anyMatch(gauge -> gauge.name().equals(attribute.name().key()))) {
                mistakes.add(
                        attribute.name().at(),
                        Words.quoted(attribute.name().text())
                                + " is the name of a metric, so an Attribute needs another.");
            }
        }
        actor.get(Sheet.WOUNDS).items().forEach(wounds -> requireAttribute(actor, wounds.name()));
        for (Line line : actor.strategy().lines(Decisions.ADVANCE)) {
            // A strategy may be shared, so it is enough that somebody has what it raises.
            if (line.action().equals(Decisions.RAISE)
                    && scenario.characters().stream()
                            .noneMatch(other -> other.get(Sheet.ATTRIBUTES).has(line.name()))) {
                requireAttribute(actor, Name.of(line.name(), line.at()));
            }
        }
    }

    private void requireAttribute(Actor actor, Name attribute) {
        Named<Integer> attributes = actor.get(Sheet.ATTRIBUTES);
        if (!attributes.has(attribute.key())) {
            mistakes.add(
                    attribute.at(),
                    "for " + actor.entry() + ", " + Words.unknown("Attribute", attribute.text(), attributes.names()));
        }
    }

    private void checkConflict(Conflict conflict) {
        Section values = conflict.values();
        for (Name attribute : conflict.get(Stakes.ATTRIBUTE)) {
            conflict.members().forEach(actor -> requireAttribute(actor, attribute));
            conflict.sides().forEach(side -> checkPoolSize(side, attribute));
        }
        if (Stakes.listsGoals(values)) {
            checkGoals(conflict);
        }
        if (conflict.get(Stakes.SIMPLE) && !isPlayerAgainstGm(conflict)) {
            mistakes.add(
                    values.at(Stakes.SIMPLE),
                    "`simple` needs two sides of one character each: a player, then a character with `gm: true`.");
        }
    }

    private static boolean isPlayerAgainstGm(Conflict conflict) {
        return conflict.sides().size() == 2
                && Stakes.oppose(conflict, 0, 1)
                && conflict.members().stream()
                        .map(actor -> actor.get(Sheet.GM))
                        .toList()
                        .equals(List.of(false, true));
    }

    private void checkPoolSize(List<Actor> side, Name attribute) {
        long dice = side.stream()
                .mapToLong(actor -> Goal.share(
                        actor.get(Sheet.ATTRIBUTES).find(attribute.key()).orElse(0),
                        scenario.rules().get(Settings.GROUP_SHARE)))
                .sum();
        if (side.size() > 1 && dice > MOST_DICE) {
            mistakes.add(
                    attribute.at(),
                    side.get(0) + "'s Group could buy more than " + MOST_DICE + " dice, which is the limit.");
        }
    }

    private void checkGoals(Conflict conflict) {
        Named<Section> goals = conflict.get(Stakes.GOALS);
        Location at = conflict.values().at(Stakes.GOALS);
        if (conflict.values().has(Conflict.SIDES)) {
            mistakes.add(at, "a conflict has `sides` or `goals`, not both.");
        }
        if (goals.items().size() < 2 || goals.items().size() > Limits.SIDES) {
            mistakes.add(at, "a conflict needs from 2 to " + Limits.SIDES + " goals.");
            return;
        }
        for (int i = 0; i < goals.items().size(); i++) {
            Named.Item<Section> goal = goals.items().get(i);
            for (Name opposed : goal.value().get(Stakes.OPPOSES)) {
                if (!goals.has(opposed.key())) {
                    mistakes.unknown("goal", opposed, goals.names());
                } else if (opposed.matches(goal.name())) {
                    mistakes.add(opposed.at(), "a goal cannot oppose itself.");
                }
            }
            for (int j = 0; j < i; j++) {
                if (Stakes.oppose(conflict, i, j)
                        && !Collections.disjoint(
                                conflict.sides().get(i), conflict.sides().get(j))) {
                    mistakes.add(
                            goal.name().at(),
                            "a character is on both sides: this goal opposes "
                                    + Words.quoted(goals.names().get(j)) + ".");
                }
            }
        }
    }
}
