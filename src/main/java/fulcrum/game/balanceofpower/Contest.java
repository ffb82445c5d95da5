package fulcrum.game.balanceofpower;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Value;

/** A conflict from start to end. */
final class Contest extends Phase {
    Contest(Scene scene) {
        super(scene);
    }

    void play() {
        Flag contested = Flag.any(scene.goals, Goal::isContested);
        Marker advances = marker("advances", Flag.YES);
        winUnopposed(contested);
        when(contested, () -> {
            if (scene.conflict.get(Stakes.SIMPLE)) {
                advances.set(new SimpleResolution(scene).escalates());
            }
            when(advances, this::playInFull);
        });
        scene.goals.forEach(this::keepScore);
        when(advances, () -> {
            scene.entrants.forEach(this::removeIfOverwhelmed);
            scene.entrants.forEach(new Advancing(scene)::advance);
        });
    }

    private void winUnopposed(Flag contested) {
        for (Entrant entrant : scene.entrants) {
            when(entrant.present.not(), () -> say("{} was removed, and sits out.", entrant.persona));
        }
        for (Goal goal : scene.goals) {
            when(goal.present.unless(goal.isContested()), () -> {
                goal.won.set();
                say("Nobody opposes {}, so it is a win with no roll.", goal);
            });
        }
        scene.trial.walkover(Flag.any(scene.goals, goal -> goal.present).unless(contested));
    }

    private void playInFull() {
        scene.goals.forEach(Goal::sayIfWounded);
        new Spending(scene).play();
        new Rolling(scene).play();
        Verdict verdict = new Verdict(scene);
        new Pots(scene, verdict).award();
        new Settling(scene, verdict).play();
    }

    /** Whoever sat out scores a loss, no successes and no dice. */
    private void keepScore(Goal goal) {
        for (Seat seat : goal.seats) {
            scene.trial.result(seat.persona.actor, seat.present.and(goal.won), seat.present.and(goal.tied));
            seat.persona.successes.add(seat.present.then(goal.score, Value.ZERO));
            seat.persona.dice.add(seat.present.then(goal.dice, Value.ZERO));
            seat.entrant.countSpent(seat.staked);
        }
    }

    /** Step 7. Winning is no protection. */
    private void removeIfOverwhelmed(Entrant entrant) {
        Persona persona = entrant.persona;
        when(entrant.present.and(persona.hasWoundsEnoughToRemove()), () -> {
            persona.remove();
            say(
                    "{} has {}, and is removed from the story.",
                    persona,
                    persona.wounds().counted("Wound", "Wounds"));
        });
    }
}
