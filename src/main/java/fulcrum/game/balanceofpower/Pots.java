package fulcrum.game.balanceofpower;

import fulcrum.program.Flag;
import fulcrum.program.Value;

/** Step 5. The pots go where the ruling says. In a stalemate, everyone gets back what they put in. */
final class Pots extends Phase {
    private final Verdict verdict;

    Pots(Scene scene, Verdict verdict) {
        super(scene);
        this.verdict = verdict;
    }

    void award() {
        for (Goal goal : scene.goals) {
            when(verdict.settles(goal).not(), () -> goal.seats.forEach(Seat::takeBackStake));
            if (rule(Settings.POT) != Settings.Pot.BANK) {
                when(mayTakeAny(goal), () -> deal(goal, takings(goal)));
            }
        }
    }

    private Flag mayTakeAny(Goal goal) {
        return switch (rule(Settings.POT)) {
            case LOSER -> verdict.lost(goal);
            case WINNER -> verdict.won(goal);
            case SWAP, BANK -> verdict.settles(goal);
        };
    }

    /** Its own pot, unless pots are swapped, and the pots of those whose rival it is. */
    private Value takings(Goal goal) {
        Value takings = rule(Settings.POT) == Settings.Pot.SWAP ? Value.ZERO : goal.pot();
        for (Goal other : goal.opposed()) {
            Flag handsOver = scene.isTwoSided()
                    ? Flag.YES
                    : verdict.settles(other).and(verdict.rival(other).is(goal));
            takings = takings.plus(handsOver.then(other.pot(), Value.ZERO));
        }
        return takings.within(0, goal.seats.get(0).persona.power.range().max());
    }

    /** One at a time, leader first. */
    private void deal(Goal goal, Value power) {
        say("{} takes {} Power from the pots.", goal, power);
        if (goal.sharesOnePurse()) {
            goal.seats.get(0).persona.power.add(power);
            return;
        }
        Value hands = goal.headcount.max(1);
        Value each = power.dividedBy(hands);
        Value odd = power.minus(each.times(hands)).within(0, goal.seats.size() - 1);
        Value before = Value.ZERO;
        for (Seat seat : goal.seats) {
            Value share = seat.present.then(each.plus(before.below(odd).count()), Value.ZERO);
            seat.persona.power.add(share);
            when(seat.present, () -> say("{} gets {} of it.", seat, share));
            before = before.plus(seat.present.count());
        }
    }
}
