package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Average;
import fulcrum.game.Trial;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.strategy.Agent;
import java.util.ArrayList;
import java.util.List;

/** A character as they last from one conflict to the next. */
final class Persona {
    /** An Attribute, and the Wounds on it. */
    record Attribute(Name name, Variable value, Variable wounds) {}

    final Actor actor;
    final Agent agent;
    /** A GM character's is the GM's one pool. */
    final Variable power;

    final Variable reserve;
    final Variable positiveTraits;
    final Variable negativeTraits;
    final Variable convictions;
    final Average successes;
    final Average dice;
    final Average spent;
    private final List<Attribute> attributes = new ArrayList<>();
    private final Variable removed;
    private final int removedAt;
    private final long mostWounds;

    Persona(Trial trial, Actor actor, Variable power, Bounds bounds) {
        this.actor = actor;
        this.agent = trial.agent(actor);
        this.power = power;
        boolean heals = agent.mayTake(Decisions.ADVANCE, Decisions.HEAL);
        for (Named.Item<Integer> item : actor.get(Sheet.ATTRIBUTES).items()) {
            String key = item.name().key();
            int wounds = writtenWounds(key);
            Attribute attribute = new Attribute(
                    item.name(),
                    trial.variable(actor + "." + key, item.value(), item.value(), bounds.attribute(actor, key)),
                    trial.variable(
                            actor + ".wounds." + key, wounds, heals ? 0 : wounds, bounds.wounds(actor, key::equals)));
            attributes.add(attribute);
            trial.report(actor, Metrics.attribute(item.name()), attribute::value);
        }
        int positive = actor.get(Sheet.POSITIVE);
        int negative = actor.get(Sheet.NEGATIVE);
        int held = actor.get(Sheet.CONVICTIONS);
        boolean drops = agent.mayTake(Decisions.ADVANCE, Decisions.DROP_TRAIT);
        reserve = trial.variable(actor + ".reserve", actor.get(Sheet.RESERVE), 0, bounds.reserve(actor));
        positiveTraits = trial.variable(actor + ".traits.positive", positive, positive, bounds.positiveTraits(actor));
        negativeTraits = trial.variable(actor + ".traits.negative", negative, drops ? 0 : negative, negative);
        convictions = trial.variable(actor + ".convictions", held, held, bounds.convictions(actor));
        removedAt = Sheet.removedAt(actor, trial.scenario().rules());
        mostWounds = bounds.wounds(actor, any -> true);
        removed = trial.variable(actor + ".removed", 0, 0, mostWounds >= removedAt ? 1 : 0);

        List<List<Actor>> sides = trial.scenario().conflicts().stream()
                .flatMap(conflict -> conflict.sides().stream())
                .filter(side -> side.contains(actor))
                .toList();
        successes = trial.average(
                actor,
                Metrics.SUCCESSES,
                sides.stream().mapToLong(bounds::score).max().orElseThrow());
        dice = trial.average(
                actor,
                Metrics.DICE,
                sides.stream().mapToLong(bounds::dice).max().orElseThrow());
        spent = trial.average(actor, Metrics.SPENT, bounds.spent(actor));
        trial.report(actor, Metrics.POWER, () -> power);
        trial.report(actor, Metrics.RESERVE, () -> reserve);
        trial.report(actor, Metrics.WOUNDS, this::wounds);
        trial.report(actor, Metrics.REMOVED, () -> removed);
    }

    boolean isGm() {
        return actor.get(Sheet.GM);
    }

    List<Attribute> attributes() {
        return attributes;
    }

    Attribute attribute(String key) {
        for (Attribute attribute : attributes) {
            if (attribute.name().key().equals(key)) {
                return attribute;
            }
        }
        throw new IllegalArgumentException(actor + " has no Attribute " + key);
    }

    /** On all Attributes. */
    Value wounds() {
        return Value.sum(attributes(), Attribute::wounds).within(0, mostWounds);
    }

    /** How many more Wounds it would take to remove them; 0 if they have enough. */
    Value woundsToSpare() {
        return Value.of(removedAt).minus(wounds()).max(0);
    }

    Flag hasWoundsEnoughToRemove() {
        return wounds().atLeast(removedAt);
    }

    Flag remains() {
        return removed.is(0);
    }

    void remove() {
        removed.set(1);
    }

    /** A player's Power, as a session starts. */
    void resetPower() {
        power.set(actor.values()
                .find(Sheet.POWER)
                .map(Value::of)
                .orElseGet(() -> Value.sum(attributes(), Attribute::value)));
    }

    /** Back to what the file says. The GM's Power is not restored. */
    void refresh() {
        attributes.forEach(attribute -> {
            String key = attribute.name().key();
            attribute.value().set(actor.get(Sheet.ATTRIBUTES).find(key).orElseThrow());
            attribute.wounds().set(writtenWounds(key));
        });
        reserve.set(actor.get(Sheet.RESERVE));
        positiveTraits.set(actor.get(Sheet.POSITIVE));
        negativeTraits.set(actor.get(Sheet.NEGATIVE));
        convictions.set(actor.get(Sheet.CONVICTIONS));
        removed.set(0);
        if (!isGm()) {
            resetPower();
        }
    }

    private int writtenWounds(String key) {
        return actor.get(Sheet.WOUNDS).find(key).orElse(0);
    }

    @Override
    public String toString() {
        return actor.name();
    }
}
