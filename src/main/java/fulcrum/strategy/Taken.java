package fulcrum.strategy;

import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What a decision chose. */
public final class Taken {
    private final List<Menu.Offer> offers;
    private final List<Flag> chosen;
    private final Value count;

    Taken(List<Menu.Offer> offers, List<Flag> chosen, Value count) {
        this.offers = offers;
        this.chosen = chosen;
        this.count = count;
    }

    public Flag is(Action action) {
        return isAny(offer -> offer.action().equals(action));
    }

    /** Whether it chose the action for the name with this key. */
    public Flag is(Action action, String name) {
        return isAny(offer -> offer.action().equals(action) && offer.name().equals(name));
    }

    /** How many, if it chose an action that takes a count, and never more than was on offer; otherwise 0. */
    public Value count() {
        return count;
    }

    /** Lets the solver choose among all that is legal, with this as what the written strategy would do. */
    Taken leftOpen(Agent agent, Decision decision, Value line) {
        List<String> actions = new ArrayList<>();
        List<Flag> legal = new ArrayList<>();
        int[] first = new int[offers.size() + 1];
        Value written = Value.ZERO;
        for (int i = 0; i < offers.size(); i++) {
            Menu.Offer offer = offers.get(i);
            boolean counted = offer.action().takes() == Action.Takes.COUNT;
            for (int n = 1; n <= offer.most().range().max(); n++) {
                actions.add((offer.action().name() + " " + (counted ? Integer.toString(n) : offer.name())).strip());
                legal.add(counted ? offer.most().atLeast(n) : offer.legal());
            }
            written = chosen.get(i).then((counted ? count : Value.ONE).plus(first[i] - 1), written);
            first[i + 1] = actions.size();
        }
        Choice choice = new Choice(
                agent.who(), decision.name(), actions, agent.strategy().texts(decision));
        Value position = agent.rules().choose(choice, legal, written.within(0, actions.size() - 1), line);

        List<Flag> picked = new ArrayList<>();
        Value howMany = Value.ZERO;
        for (int i = 0; i < offers.size(); i++) {
            picked.add(position.atLeast(first[i]).and(position.below(first[i + 1])));
            if (offers.get(i).action().takes() == Action.Takes.COUNT) {
                howMany = picked.get(i)
                        .then(position.minus(first[i] - 1), howMany)
                        .within(0, actions.size());
            }
        }
        return new Taken(offers, picked, howMany);
    }

    private Flag isAny(Predicate<Menu.Offer> wanted) {
        Flag any = Flag.NO;
        for (int i = 0; i < offers.size(); i++) {
            any = wanted.test(offers.get(i)) ? any.or(chosen.get(i)) : any;
        }
        return any;
    }
}
