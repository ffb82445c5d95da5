package fulcrum.game.balanceofpower;

import fulcrum.dice.Distribution;
import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Trial;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import fulcrum.scenario.Name;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Menu;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One conflict as it stands: who is in it, for which goals, and how far spending has got. */
final class Scene implements Rules {
    final Trial trial;
    final Conflict conflict;
    final Ladder ladder;
    final Bounds bounds;
    /** The key of the governing Attribute. */
    final Which<String> governing;

    final List<Entrant> entrants;
    final List<Goal> goals = new ArrayList<>();
    final Variable round;
    final Marker passed;

    /** Steps 1 and 2: the removed sit out, every Trait is unused again, and each goal gets an empty pool. */
    Scene(Trial trial, Ladder ladder, Bounds bounds, Function<Actor, Persona> personas) {
        this.trial = trial;
        this.conflict = trial.conflict();
        this.ladder = ladder;
        this.bounds = bounds;
        List<Name> attributes = conflict.get(Stakes.ATTRIBUTE);
        Value drawn = roll(Distribution.die(attributes.size())).minus(1);
        governing = Which.at(drawn, attributes.stream().map(Name::key).toList());
        say(
                "The governing Attribute is {}.",
                drawn.naming(attributes.stream().map(Name::text).toList()));

        Map<Actor, Entrant> entered = new LinkedHashMap<>();
        conflict.members().forEach(actor -> entered.put(actor, new Entrant(this, personas.apply(actor))));
        entrants = List.copyOf(entered.values());
        for (List<Actor> side : conflict.sides()) {
            goals.add(
                    new Goal(this, goals.size(), side.stream().map(entered::get).toList()));
        }
        // Every round but the last buys a die or uses a Trait.
        long purchases =
                goals.stream().mapToLong(goal -> goal.cap.range().max()).sum()
                        + entrants.stream().mapToLong(Entrant::mostTraits).sum();
        round = variable("round", 1, 1, purchases + 1);
        passed = marker("passed", Flag.NO);
    }

    @Override
    public Script script() {
        return trial.script();
    }

    <T> T rule(Field<T> setting) {
        return trial.rule(setting);
    }

    /** Starts a character's decision, outside settling. */
    Menu decide(Seat seat, Decision decision) {
        return seat.persona.agent.decide(decision, View.of(this, seat));
    }

    /** With just two goals, both play whenever anything is played, and the rules need not ask. */
    boolean isTwoSided() {
        return conflict.sides().size() == 2;
    }
}
