package fulcrum.game.oneshot;

import static fulcrum.game.oneshot.Settings.DAMAGE_RESETS;
import static fulcrum.game.oneshot.Settings.MARGIN_ROUNDING;
import static fulcrum.game.oneshot.Settings.MARGIN_SHARE;

import fulcrum.program.Flag;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.scenario.Section;
import fulcrum.strategy.Ratio;
import java.util.Optional;

/** One attack: the opposed roll, its damage, and the wound roll. */
record Attack(Script script, Section rules, Scene scene, Party attacker, Party defender) implements Rules {
    /** Gives whether it hit. */
    Flag play() {
        say("{} attacks {} with {}.", attacker.name(), defender.name(), attacker.weapon());
        Rolls rolls = new Rolls(script, rules, scene);
        Rolls.Outcome outcome = rolls.opposed(
                new Rolls.Roller(attacker, attacker.written(sheet -> sheet.attack(rules)), Decisions.ON_MISS),
                new Rolls.Roller(defender, defence(), Decisions.ON_HIT));
        when(outcome.won(), () -> hit(rolls, outcome.lead().max(0)), () -> say("A miss."));
        return outcome.won();
    }

    private Value defence() {
        Value stat = attacker.written(sheet -> sheet.weapon().defence().ordinal());
        return pick(
                stat,
                Stat.ALL.stream()
                        .map(used -> defender.written(sheet -> sheet.defence(used, rules)))
                        .toList());
    }

    private void hit(Rolls rolls, Value margin) {
        Value damage = attacker.written(sheet -> sheet.weapon().power()).plus(marginShare(margin, rules));
        defender.as(fighter -> fighter.damage().add(damage));
        Value soFar = defender.read(Fighter::damage);
        say("A hit for {} damage, which makes {} in all.", damage, soFar);
        when(damage.above(0), () -> woundRoll(rolls, soFar));
    }

    /** Strength against all damage so far; a failure costs one Life. */
    private void woundRoll(Rolls rolls, Value damage) {
        Rolls.Roller roller =
                new Rolls.Roller(defender, defender.written(sheet -> sheet.toughness(rules)), Decisions.ON_WOUND);
        when(rolls.againstTarget(roller, damage, Optional.of(attacker)).not(), () -> defender.as(this::takeVitalWound));
    }

    private void takeVitalWound(Fighter fighter) {
        fighter.life().subtract(1);
        if (rules.get(DAMAGE_RESETS) == Settings.Resets.PER_LIFE) {
            fighter.damage().set(0);
        }
        say(
                "{} takes a vital wound, and {}.",
                fighter,
                fighter.life().as(life -> life == 0 ? "falls" : "has " + life + " Life left"));
    }

    static Value marginShare(Value margin, Section rules) {
        Ratio fraction = Ratio.of(rules.get(MARGIN_SHARE));
        Value scaled = margin.times(fraction.numerator());
        return (rules.get(MARGIN_ROUNDING) == Settings.Rounding.UP
                        ? scaled.plus(fraction.denominator()).minus(1)
                        : scaled)
                .dividedBy(fraction.denominator());
    }
}
