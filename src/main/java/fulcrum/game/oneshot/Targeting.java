package fulcrum.game.oneshot;

import static fulcrum.game.oneshot.Decisions.FIRST;
import static fulcrum.game.oneshot.Decisions.RANDOM;
import static fulcrum.game.oneshot.Decisions.TARGET;
import static fulcrum.game.oneshot.Decisions.WEAKEST;

import fulcrum.dice.Distribution;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.strategy.Action;
import fulcrum.strategy.Menu;
import fulcrum.strategy.Ratio;
import fulcrum.strategy.Taken;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Picks a standing opponent, of whom there is at least one. */
record Targeting(Script script, Scene scene, List<Fighter> foes) implements Rules {
    Party chosenBy(Party attacker) {
        if (foes.size() == 1) {
            return Party.of(script, foes.get(0));
        }
        Map<Action, Marker> ways = new LinkedHashMap<>();
        TARGET.actions().forEach(way -> ways.put(way, marker(way.name(), Flag.NO)));
        attacker.deciding((party, agent) -> {
            Menu menu = agent.decide(TARGET, name -> Ratio.of(scene.reading(party, name), 1));
            TARGET.actions().forEach(menu::offer);
            Taken taken = menu.take();
            ways.forEach((way, chosen) -> when(taken.is(way), chosen::set));
        });
        Variable target = variable("target", 0, 0, foes.size() - 1);
        ways.forEach((way, chosen) -> when(chosen, () -> target.set(position(way))));
        return new Party(script, foes, target.now());
    }

    private Value position(Action way) {
        if (way.equals(RANDOM)) {
            return anyStanding();
        }
        int order = way.equals(FIRST) ? 0 : way.equals(WEAKEST) ? 1 : -1;
        long mostDamage =
                foes.stream().mapToLong(foe -> foe.damage().range().max()).max().orElseThrow();
        // One Life outweighs any damage. As a power of two, that only sets their digits side by side.
        long lifeWorth = Long.highestOneBit(mostDamage) * 2 + (mostDamage == 0 ? 1 : 0);
        return leastStanding(
                foe -> foe.life().times(lifeWorth).minus(foe.damage()).times(order));
    }

    /** The first listed on a tie. */
    private Value leastStanding(Function<Fighter, Value> rank) {
        Value position = Value.ZERO;
        Value least = rank.apply(foes.get(0));
        Flag found = foes.get(0).isStanding();
        for (int i = 1; i < foes.size(); i++) {
            Value own = rank.apply(foes.get(i));
            Flag better = foes.get(i).isStanding().and(found.not().or(own.below(least)));
            position = better.then(Value.of(i), position);
            least = better.then(own, least);
            found = found.or(better);
        }
        return position;
    }

    private Value anyStanding() {
        List<Distribution> dice = IntStream.rangeClosed(1, foes.size())
                .mapToObj(Distribution::die)
                .toList();
        Value drawn = roll(Scene.standing(foes).minus(1), dice);
        Value position = Value.ZERO;
        Value passed = Value.ZERO;
        for (int i = 1; i < foes.size(); i++) {
            passed = passed.plus(foes.get(i - 1).isStanding().count());
            position = passed.below(drawn).then(Value.of(i), position);
        }
        return position;
    }
}
