package fulcrum.game.balanceofpower;

import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.List;

/**
 * The Wounds that a side has received in this conflict. They go to the first member with too few to be removed, or
 * else to the leader, and the latest is negated first. So their number alone says who has which.
 */
final class Injuries {
    final Variable count;
    private final Goal goal;
    /** For each seat, and then for the overflow, how many Wounds come before its first. */
    private final List<Value> before = new ArrayList<>(List.of(Value.ZERO));

    Injuries(Scene scene, Goal goal) {
        this.goal = goal;
        count = scene.variable("received", 0, 0, scene.bounds.woundsDealt(scene.conflict, goal.position));
        for (Seat seat : goal.seats) {
            before.add(before.get(before.size() - 1).plus(seat.present.then(seat.persona.woundsToSpare(), Value.ZERO)));
        }
    }

    Which<Seat> nextVictim() {
        return goal.seats.size() == 1
                ? goal.leader
                : Which.first(goal.seats, seat -> count.below(before.get(goal.seats.indexOf(seat) + 1)))
                        .orElse(goal.leader);
    }

    Value receivedBy(Seat seat) {
        if (goal.seats.size() == 1) {
            return count.now();
        }
        int at = goal.seats.indexOf(seat);
        Value inTurn = count.min(before.get(at + 1)).minus(before.get(at)).max(0);
        Value overflow = count.minus(before.get(goal.seats.size())).max(0);
        return inTurn.plus(goal.leader.is(seat).then(overflow, Value.ZERO))
                .within(0, count.range().max());
    }
}
