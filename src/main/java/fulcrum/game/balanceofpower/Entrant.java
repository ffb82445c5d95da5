package fulcrum.game.balanceofpower;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** A character in one conflict: whether they are there, and which of their Traits and Convictions apply. */
final class Entrant {
    private static final int MOST_DRAWN_IN_A_ROW = 12;

    final Persona persona;
    final Flag present;
    final Value convictions;
    final Marker hasGiven;
    /** One for each goal that they hold. */
    final List<Seat> seats = new ArrayList<>();

    private final Scene scene;
    private final Variable positive;
    private final Variable negative;
    private final Variable either;

    Entrant(Scene scene, Persona persona) {
        this.scene = scene;
        this.persona = persona;
        present = persona.remains();
        positive = unused("positive", persona.positiveTraits);
        negative = unused("negative", persona.negativeTraits);
        either = unused("either", Value.of(persona.actor.get(Sheet.EITHER)));
        convictions = persona.agent.mayUse(Decisions.CONVICTIONS)
                ? applying(persona.convictions, Settings.CONVICTION_RELEVANCE)
                : Value.ZERO;
        hasGiven = scene.marker("given", Flag.NO);
    }

    Value helpfulTraits() {
        return positive.plus(either);
    }

    Flag canHelp() {
        return positive.above(0).or(either.above(0));
    }

    Flag canBeHindered() {
        return negative.above(0).or(either.above(0));
    }

    void useHelpfulTrait() {
        use(positive);
    }

    void useHinderingTrait() {
        use(negative);
    }

    long mostTraits() {
        return positive.range().max() + negative.range().max() + either.range().max();
    }

    /** Counts Power as paid in this conflict, in full however many goals they hold. */
    void countSpent(Amount power) {
        persona.spent.add(power.times(seats.size()));
    }

    /** A Trait that can go either way is kept for last. */
    private void use(Variable first) {
        Flag has = either.range().max() == 0 ? Flag.YES : first.above(0);
        scene.when(has, () -> first.subtract(1), () -> either.subtract(1));
    }

    private Variable unused(String kind, Amount held) {
        Value applying = applying(held, Settings.TRAIT_RELEVANCE);
        return scene.variable(kind, applying, 0, applying.range().max());
    }

    /** Draws for each one whether it applies. */
    private Value applying(Amount held, Field<BigDecimal> relevance) {
        double chance = scene.rule(relevance).doubleValue();
        Value all = held.now();
        long most = all.range().max();
        if (chance == 0 || chance == 1 || most == 0) {
            return all.times((long) chance);
        }
        Variable applying = scene.variable("applying", 0, 0, most);
        if (most <= MOST_DRAWN_IN_A_ROW) {
            for (int drawn = 0; drawn < most; drawn++) {
                scene.when(
                        all.above(drawn),
                        () -> applying.add(scene.chance(chance).count()));
            }
        } else {
            Variable left = scene.variable("undrawn", all, 0, most);
            scene.repeatWhile(() -> left.above(0), () -> {
                applying.add(scene.chance(chance).count());
                left.subtract(1);
            });
        }
        return applying.now();
    }
}
