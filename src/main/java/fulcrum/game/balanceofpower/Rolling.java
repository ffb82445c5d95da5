package fulcrum.game.balanceofpower;

import fulcrum.program.Flag;
import fulcrum.program.Phrase;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.function.Function;

/** Step 4. A goal succeeds if it outscores every goal that opposes it. */
final class Rolling extends Phase {
    /** Among goals, breaking one tie may always make another: a pool of 0 or 1 against a sure 0 and a sure 1. */
    private static final long MOST_REROLLS = 1_000;

    Rolling(Scene scene) {
        super(scene);
    }

    void play() {
        rollAll();
        if (rule(Settings.TIE) == Settings.Tie.REROLL) {
            long limit = allOppose() ? Step.Loop.UNLIMITED : MOST_REROLLS;
            repeatWhile(limit, this::isTieThatCanBreak, () -> {
                say("It is a tie, so they roll again.");
                rollAll();
            });
        }
        for (Goal goal : scene.goals) {
            when(goal.plays().and(goal.won), () -> say("The win goes to {}.", goal));
            when(goal.plays(), () -> plot(goal));
        }
        when(Flag.any(scene.goals, goal -> goal.tied), () -> say("It is a stalemate."));
    }

    private void rollAll() {
        scene.goals.forEach(goal -> when(goal.plays(), () -> rollPool(goal)));
        for (Goal goal : scene.goals) {
            when(goal.plays(), () -> {
                Flag beaten = withAny(goal, other -> beats(other, goal));
                goal.won.set(withAny(goal, other -> beats(goal, other).not()).not());
                goal.tied.set(goal.won.or(beaten).not());
            });
        }
    }

    /** Convictions score even with no dice. */
    private void rollPool(Goal goal) {
        Value rolled = scene.ladder.roll(this, goal.dice.now(), goal.rung());
        Value bonus = goal.convictions.times(rule(Settings.CONVICTION_BONUS));
        goal.score.set(rolled.plus(bonus));
        Phrase convictions = bonus.as(more -> more == 0 ? "" : ", " + more + " of them from Convictions");
        say(
                "{} rolls {}{} and scores {}{}.",
                goal,
                goal.dice,
                goal.die(),
                goal.score.counted("success", "successes"),
                convictions);
    }

    private Flag beats(Goal one, Goal other) {
        Settings.Tie favours = one.position < other.position ? Settings.Tie.CALLER : Settings.Tie.RESPONDER;
        return rule(Settings.TIE) == favours ? one.score.atLeast(other.score) : one.score.above(other.score);
    }

    /** The goal that another ties with need not be tied itself: a third may have beaten it. */
    private Flag isTieThatCanBreak() {
        return Flag.any(
                scene.goals,
                goal -> goal.tied.and(withAny(
                        goal,
                        other -> other.score.is(goal.score).and(varies(goal).or(varies(other))))));
    }

    private Flag varies(Goal goal) {
        return scene.ladder.varies(this, goal.dice, goal.rung());
    }

    private boolean allOppose() {
        return scene.goals.stream().allMatch(goal -> goal.opposed().size() == scene.goals.size() - 1);
    }

    /** Whether this holds of any opposing goal that takes part. */
    private Flag withAny(Goal goal, Function<Goal, Flag> test) {
        return Flag.any(goal.opposed(), other -> other.plays().and(test.apply(other)));
    }

    private void plot(Goal goal) {
        if (scene.trial.plots()) {
            scene.trial.plot(Metrics.SCORES, goal.toString(), goal.score);
            if (goal.position == 0) {
                Value best = Which.most(goal.opposed(), Goal::plays, other -> other.score)
                        .value(other -> other.score);
                scene.trial.plot(Metrics.MARGINS, goal.toString(), goal.score.minus(best));
            }
        }
    }
}
