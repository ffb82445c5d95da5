package fulcrum.game.oneshot;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Phrase;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.strategy.Agent;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** One party to a roll: whichever of these fighters is at this position, which may differ from trial to trial. */
record Party(Script script, List<Fighter> fighters, Value position) implements Rules {
    static Party of(Script script, Fighter only) {
        return new Party(script, List.of(only), Value.ZERO);
    }

    Value read(Function<Fighter, Amount> what) {
        return pick(position, fighters.stream().map(what).toList());
    }

    Value written(ToIntFunction<Sheet> what) {
        return read(fighter -> Value.of(what.applyAsInt(fighter.sheet())));
    }

    Flag is(Function<Fighter, Flag> what) {
        return read(fighter -> what.apply(fighter).count()).is(1);
    }

    /** Plays this for whichever fighter it is. */
    void as(Consumer<Fighter> rule) {
        for (int i = 0; i < fighters.size(); i++) {
            Fighter fighter = fighters.get(i);
            when(position.is(i), () -> rule.accept(fighter));
        }
    }

    /** Plays a decision for whichever fighter it is, written once for each run of fighters who decide alike. */
    void deciding(BiConsumer<Party, Agent> rule) {
        for (int first = 0, end = 1; first < fighters.size(); first = end++) {
            Agent agent = fighters.get(first).agent();
            while (end < fighters.size() && agent.decidesAs(fighters.get(end).agent())) {
                end++;
            }
            List<Fighter> alike = fighters.subList(first, end);
            Value among = position.minus(first);
            when(
                    among.atLeast(0).and(among.below(alike.size())),
                    () -> rule.accept(new Party(script, alike, among.within(0, alike.size() - 1)), agent));
        }
    }

    Phrase name() {
        return position.as(at -> fighters.get((int) at).toString());
    }

    Phrase weapon() {
        return position.as(at -> fighters.get((int) at).sheet().weapon().name());
    }
}
