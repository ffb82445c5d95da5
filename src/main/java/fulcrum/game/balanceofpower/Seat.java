package fulcrum.game.balanceofpower;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Variable;

/** A character's place behind one goal. */
final class Seat {
    final Goal goal;
    final Entrant entrant;
    final Persona persona;
    /** Whether they are there, given that their goal is played at all. */
    final Flag present;
    /** What they have put in the goal's pot. */
    final Variable staked;

    Seat(Scene scene, Goal goal, Entrant entrant, boolean alone) {
        this.goal = goal;
        this.entrant = entrant;
        this.persona = entrant.persona;
        this.present = alone ? Flag.YES : entrant.present;
        this.staked = scene.variable(
                "staked", 0, 0, Math.min(persona.power.range().max(), scene.bounds.pot(scene.conflict, goal.position)));
        entrant.seats.add(this);
    }

    Flag canPay(int price) {
        return persona.power.atLeast(price);
    }

    void stake(Amount price) {
        persona.power.subtract(price);
        staked.add(price);
    }

    void takeBackStake() {
        persona.power.add(staked);
    }

    @Override
    public String toString() {
        return persona.toString();
    }
}
