package fulcrum.game.balanceofpower;

import static fulcrum.game.balanceofpower.Decisions.ADD_CONVICTION;
import static fulcrum.game.balanceofpower.Decisions.ADD_TRAIT;
import static fulcrum.game.balanceofpower.Decisions.DROP_TRAIT;
import static fulcrum.game.balanceofpower.Decisions.HEAL;
import static fulcrum.game.balanceofpower.Decisions.KEEP;
import static fulcrum.game.balanceofpower.Decisions.RAISE;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import fulcrum.strategy.Menu;
import fulcrum.strategy.Taken;
import java.util.List;

/** Step 8. Each remaining character spends Reserve, until no line applies. */
final class Advancing extends Phase {
    Advancing(Scene scene) {
        super(scene);
    }

    void advance(Entrant entrant) {
        Seat seat = entrant.seats.get(0);
        Persona persona = entrant.persona;
        if (!persona.agent.mayChoose(Decisions.ADVANCE)) {
            return;
        }
        Marker goesOn = marker("advances", persona.remains());
        repeatWhile(() -> goesOn.and(menu(seat).hasChoice()), () -> {
            Taken taken = menu(seat).take();
            when(taken.is(HEAL), () -> heal(persona));
            for (Persona.Attribute attribute : persona.attributes()) {
                when(taken.is(RAISE, attribute.name().key()), () -> raise(persona, attribute));
            }
            when(
                    taken.is(ADD_TRAIT),
                    () -> buy(persona, Settings.NEW_TRAIT_COST, persona.positiveTraits, 1, "gain a Trait"));
            when(
                    taken.is(DROP_TRAIT),
                    () -> buy(persona, Settings.NEW_TRAIT_COST, persona.negativeTraits, -1, "drop a negative Trait"));
            when(
                    taken.is(ADD_CONVICTION),
                    () -> buy(persona, Settings.CONVICTION_COST, persona.convictions, 1, "gain a Conviction"));
            goesOn.set(taken.is(KEEP).not());
        });
    }

    private Menu menu(Seat seat) {
        Persona persona = seat.persona;
        Menu menu = scene.decide(seat, Decisions.ADVANCE)
                .offer(KEEP)
                .offer(
                        HEAL,
                        affords(persona, Settings.HEAL_COST)
                                .and(Flag.any(
                                        persona.attributes(),
                                        attribute -> attribute.wounds().above(0))));
        for (Persona.Attribute attribute : persona.attributes()) {
            Flag belowLimit = attribute.value().below(rule(Settings.ATTRIBUTE_LIMIT));
            menu.offer(RAISE, attribute.name().key(), belowLimit.and(persona.reserve.atLeast(priceToRaise(attribute))));
        }
        return menu.offer(ADD_TRAIT, affords(persona, Settings.NEW_TRAIT_COST))
                .offer(DROP_TRAIT, affords(persona, Settings.NEW_TRAIT_COST).and(persona.negativeTraits.above(0)))
                .offer(
                        ADD_CONVICTION,
                        affords(persona, Settings.CONVICTION_COST)
                                .and(persona.convictions.below(rule(Settings.CONVICTION_LIMIT))));
    }

    /** From the Attribute with the most Wounds. */
    private void heal(Persona persona) {
        List<Variable> wounds = persona.attributes().stream()
                .map(Persona.Attribute::wounds)
                .filter(each -> each.range().max() > 0)
                .toList();
        Which.most(wounds, any -> Flag.YES, each -> each).play(this, worst -> worst.subtract(1));
        pay(persona, Value.of(rule(Settings.HEAL_COST)), "heal a Wound");
    }

    private void raise(Persona persona, Persona.Attribute attribute) {
        pay(persona, priceToRaise(attribute), "raise " + attribute.name());
        attribute.value().add(1);
    }

    private void buy(Persona persona, Field<Integer> price, Variable held, int change, String what) {
        pay(persona, Value.of(rule(price)), what);
        held.add(change);
    }

    private void pay(Persona persona, Value price, String what) {
        persona.reserve.subtract(price);
        say("{} spends {} Reserve to {}.", persona, price, what);
    }

    private Value priceToRaise(Persona.Attribute attribute) {
        return attribute.value().times(rule(Settings.ATTRIBUTE_COST));
    }

    private Flag affords(Persona persona, Field<Integer> price) {
        return persona.reserve.atLeast(rule(price));
    }
}
