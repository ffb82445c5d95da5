package fulcrum.game.oneshot;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Scenario;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Section;
import fulcrum.scenario.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** One trial of OneShot. Life, damage and Resolve carry from each check or fight to the next. */
final class OneShotTable implements Table, Rules {
    private final Trial trial;
    private final Section rules;
    private final Map<Actor, Fighter> fighters = new LinkedHashMap<>();
    private final Variable rounds;

    OneShotTable(Trial trial) {
        this.trial = trial;
        Scenario scenario = trial.scenario();
        rules = scenario.rules();
        Map<Actor, Sheet> sheets = new LinkedHashMap<>();
        scenario.cast().forEach(actor -> sheets.put(actor, Sheet.of(actor, scenario)));
        MostDamage bound = new MostDamage(List.copyOf(sheets.values()), rules);
        sheets.forEach((actor, sheet) -> {
            long mostDamage = bound.to(sheet, mostAttacksOn(actor), scenario.sessions());
            Fighter fighter = Fighter.enter(trial, sheet, trial.agent(actor), mostDamage);
            fighters.put(actor, fighter);
            trial.report(actor, OneShot.LIFE, fighter::life);
            trial.report(actor, OneShot.DAMAGE, fighter::damage);
            trial.report(actor, OneShot.RESOLVE, fighter::resolve);
            trial.report(
                    actor, OneShot.REMOVED, () -> fighter.isStanding().not().count());
        });
        long fights = scenario.sessions() * fights().mapToLong(Conflict::repeat).sum();
        rounds = trial.variable("rounds", 0, 0, fights * rules.get(Settings.MAX_ROUNDS));
        trial.reportAverage(OneShot.ROUNDS, OneShotTable::isFight, rounds);
    }

    @Override
    public Script script() {
        return trial.script();
    }

    @Override
    public void startSession(Value session) {
        for (Fighter fighter : fighters.values()) {
            when(
                    session.above(0).and(fighter.isStanding()),
                    () -> fighter.restore(rules.get(Settings.SESSION_RESTORES)));
        }
    }

    @Override
    public void refresh(Actor character) {
        fighter(character).restore(List.of(Settings.Restored.values()));
    }

    @Override
    public void play(Conflict conflict) {
        Scene scene = new Scene(conflict.sides().stream()
                .map(side -> side.stream().map(this::fighter).toList())
                .toList());
        Optional<Section> check = conflict.values().find(Check.CHECK);
        if (check.isEmpty()) {
            fight(conflict, scene);
        } else if (check.get().has(Check.TARGET)) {
            conflict.members().forEach(actor -> check(actor, check.get(), scene));
        } else {
            opposedCheck(conflict.members().get(0), conflict.members().get(1), check.get(), scene);
        }
    }

    private void fight(Conflict conflict, Scene scene) {
        trial.walkover(scene.sidesStanding().is(1));
        new Fight(trial, scene, rounds).play(new FightPlots(trial, conflict, this::fighter));
        Flag decided = scene.sidesStanding().is(1);
        for (int i = 0; i < scene.sides().size(); i++) {
            List<Actor> side = conflict.sides().get(i);
            Flag standing = Scene.anyStanding(scene.sides().get(i));
            side.forEach(actor -> trial.result(actor, standing.and(decided), standing.unless(decided)));
            when(
                    standing.and(decided),
                    () -> say("The fight goes to {}{}.", side.get(0), side.size() > 1 ? "'s side" : ""));
        }
        when(scene.sidesStanding().above(1), () -> say("The rounds run out, and the fight is a tie."));
    }

    private void check(Actor actor, Section check, Scene scene) {
        Marker passes = marker("passes", Flag.NO);
        when(
                fighter(actor).isStanding(),
                () -> {
                    say("{} makes a check of {}.", actor, Words.of(check.get(Check.STAT)));
                    Value target = Value.of(check.get(Check.TARGET));
                    passes.set(new Rolls(script(), rules, scene)
                            .againstTarget(roller(actor, check), target, Optional.empty()));
                },
                () -> say("{} has fallen, and fails the check.", actor));
        trial.result(actor, passes, Flag.NO);
    }

    private void opposedCheck(Actor attacker, Actor defender, Section check, Scene scene) {
        Section against = check.get(Check.AGAINST);
        Marker wins = marker("wins", fighter(attacker).isStanding());
        trial.walkover(scene.sidesStanding().is(1));
        when(scene.sidesStanding().is(2), () -> {
            say(
                    "{} pits {} against the {} of {}.",
                    attacker,
                    Words.of(check.get(Check.STAT)),
                    Words.of(against.get(Check.STAT)),
                    defender);
            wins.set(new Rolls(script(), rules, scene)
                    .opposed(roller(attacker, check), roller(defender, against))
                    .won());
        });
        Flag loses = fighter(defender).isStanding().unless(wins);
        say(
                "The check goes to {}.",
                wins.then(Value.ONE, loses.then(2, 0)).naming(List.of("nobody", attacker.name(), defender.name())));
        trial.result(attacker, wins, Flag.NO);
        trial.result(defender, loses, Flag.NO);
    }

    private Rolls.Roller roller(Actor actor, Section party) {
        Fighter fighter = fighter(actor);
        return new Rolls.Roller(
                Party.of(script(), fighter), Value.of(Check.bonus(party, fighter.sheet(), rules)), Decisions.ON_FAIL);
    }

    private Fighter fighter(Actor actor) {
        return Objects.requireNonNull(fighters.get(actor));
    }

    private Stream<Conflict> fights() {
        return trial.scenario().conflicts().stream().filter(OneShotTable::isFight);
    }

    private static boolean isFight(Conflict conflict) {
        return !conflict.values().has(Check.CHECK);
    }

    private long mostAttacksOn(Actor actor) {
        long foes = fights().filter(fight -> fight.seats(actor) > 0)
                .mapToLong(fight -> fight.repeat()
                        * fight.sides().stream()
                                .filter(side -> !side.contains(actor))
                                .mapToLong(List::size)
                                .sum())
                .sum();
        return foes * trial.scenario().sessions() * rules.get(Settings.MAX_ROUNDS);
    }
}
