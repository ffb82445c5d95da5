package fulcrum.game.oneshot;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Plot;
import fulcrum.game.Trial;
import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What a report shows of one fight: how long it lasts, and who is left after each round. */
final class FightPlots {
    private static final Plot LENGTH = Plot.distribution("fight-length", "How long a fight lasts", "Rounds");
    private static final Plot SURVIVAL = new Plot(
            "survival-by-round", "Still standing after each round", Plot.Style.SHARE_BY_STEP, "Standing", "Round");
    private static final int ROUNDS_SHOWN = 15;

    private record Watched(String series, Fighter fighter, Flag began, Variable roundsSurvived) {}

    private final Trial trial;
    private final List<Watched> watched = new ArrayList<>();

    FightPlots(Trial trial, Conflict conflict, Function<Actor, Fighter> fighters) {
        this.trial = trial;
        for (Actor actor : trial.plots() ? conflict.members() : List.<Actor>of()) {
            Fighter fighter = fighters.apply(actor);
            Variable survived = trial.variable("rounds survived", 0, 0, ROUNDS_SHOWN);
            watched.add(new Watched(actor.entry().text(), fighter, fighter.isStanding(), survived));
        }
    }

    void endRound() {
        for (Watched one : watched) {
            one.roundsSurvived()
                    .add(one.fighter()
                            .isStanding()
                            .and(one.roundsSurvived().below(ROUNDS_SHOWN))
                            .count());
        }
    }

    void endFight(Amount rounds) {
        trial.when(rounds.above(0), () -> {
            trial.plot(LENGTH, "fights", rounds);
            for (Watched one : watched) {
                trial.when(
                        one.began(),
                        () -> trial.repeat(ROUNDS_SHOWN, before -> {
                            Flag survived = one.fighter()
                                    .isStanding()
                                    .or(one.roundsSurvived().above(before));
                            trial.plot(SURVIVAL, one.series(), before.plus(1), survived.count());
                        }));
            }
        });
    }
}
