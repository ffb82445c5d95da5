package fulcrum.game.balanceofpower;

import fulcrum.program.Flag;
import java.util.List;

/**
 * Who settles with whom, once the dice are rolled. A winner's rival is the opposing goal that scored most. A loser's
 * is the opposing winner that scored most. A goal that tied, or that lost only to goals that did not win, has none.
 */
final class Verdict {
    private record Standing(Flag won, Flag lost, Which<Goal> rival) {}

    private final List<Standing> standings;

    Verdict(Scene scene) {
        standings = scene.goals.stream().map(Verdict::standing).toList();
    }

    Flag won(Goal goal) {
        return standings.get(goal.position).won();
    }

    Flag lost(Goal goal) {
        return standings.get(goal.position).lost();
    }

    Flag settles(Goal goal) {
        return won(goal).or(lost(goal));
    }

    /** Meaningless unless the goal settles. */
    Which<Goal> rival(Goal goal) {
        return standings.get(goal.position).rival();
    }

    private static Standing standing(Goal goal) {
        Flag won = goal.plays().and(goal.won);
        Flag lost = goal.plays().and(Flag.any(goal.opposed(), other -> other.won));
        return new Standing(
                won,
                lost,
                Which.most(goal.opposed(), other -> other.plays().and(won.or(other.won)), other -> other.score));
    }
}
