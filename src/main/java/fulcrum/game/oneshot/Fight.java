package fulcrum.game.oneshot;

import fulcrum.game.Measured;
import fulcrum.game.Trial;
import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Variable;
import fulcrum.scenario.Section;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A fight goes in rounds, and ends the moment that only one side has anyone standing. */
final class Fight implements Rules {
    private final Trial trial;
    private final Section rules;
    private final Scene scene;
    private final Variable allRounds;
    private final Map<Fighter, Variable> clips = new HashMap<>();

    Fight(Trial trial, Scene scene, Variable allRounds) {
        this.trial = trial;
        this.rules = trial.scenario().rules();
        this.scene = scene;
        this.allRounds = allRounds;
    }

    @Override
    public Script script() {
        return trial.script();
    }

    void play(FightPlots plots) {
        int maxRounds = rules.get(Settings.MAX_ROUNDS);
        Variable round = variable("round", 0, 0, maxRounds);
        for (Fighter fighter : scene.sides().stream().flatMap(List::stream).toList()) {
            int clip = fighter.sheet().weapon().clip();
            if (clip > 0 && clip < maxRounds) {
                clips.put(fighter, variable(fighter + ".clip", clip, 0, clip));
            }
        }
        new Initiative(script(), rules.get(Settings.INITIATIVE), scene)
                .roll(order ->
                        repeatWhile(maxRounds, () -> scene.sidesStanding().above(1), () -> {
                            round.add(1);
                            allRounds.add(1);
                            announce("Round {}", round);
                            order.play(this::turn);
                            plots.endRound();
                        }));
        plots.endFight(round);
    }

    private void turn(Party attacker) {
        List<Fighter> foes = scene.foesOf(attacker.fighters().get(0));
        when(attacker.is(Fighter::isStanding).and(Scene.anyStanding(foes)), () -> {
            Flag empty = attacker.is(
                    fighter -> clips.containsKey(fighter) ? clips.get(fighter).is(0) : Flag.NO);
            attacker.as(this::fireOrReload);
            when(empty, () -> say("{} reloads.", attacker.name()), () -> attack(attacker, foes));
        });
    }

    private void fireOrReload(Fighter fighter) {
        Variable clip = clips.get(fighter);
        if (clip != null) {
            when(clip.is(0), () -> clip.set(clip.range().max()), () -> clip.subtract(1));
        }
    }

    private void attack(Party attacker, List<Fighter> foes) {
        Party defender = new Targeting(script(), scene, foes).chosenBy(attacker);
        new Attack(script(), rules, scene, attacker, defender).play();
        defender.as(fighter -> when(fighter.isStanding().not(), () -> {
            trial.setAside(fighter.damage(), new Measured(fighter.sheet().name(), OneShot.DAMAGE));
            trial.setAside(fighter.resolve(), new Measured(fighter.sheet().name(), OneShot.RESOLVE));
        }));
    }
}
