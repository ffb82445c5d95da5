package fulcrum.strategy;

import fulcrum.program.Amount;
import fulcrum.program.Condition;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One decision: the game offers actions, and then has one taken. Lines that name an action not on offer are not read.
 *
 * <pre>{@code
 * Taken taken = agent.decide(ON_HIT, this::read).offer(SPEND, resolve.atLeast(cost)).offer(ACCEPT).take();
 * when(taken.is(SPEND), () -> resolve.subtract(cost));
 * }</pre>
 */
public final class Menu {
    /** An action, or one name for it, which is legal in this case and up to this count. */
    record Offer(Action action, String name, Flag legal, Value most) {}

    private final Agent agent;
    private final Decision decision;
    private final Function<String, Quantity> readings;
    private final List<Offer> offers = new ArrayList<>();

    Menu(Agent agent, Decision decision, Function<String, Quantity> readings) {
        this.agent = agent;
        this.decision = decision;
        this.readings = readings;
    }

    /** Offers an action that is always legal. The order of the offers breaks the solver's ties. */
    public Menu offer(Action action) {
        return offer(action, Flag.YES);
    }

    public Menu offer(Action action, Condition legal) {
        return offer(action, "", legal);
    }

    /** Offers an action for the name with this {@linkplain Words#key key}. */
    public Menu offer(Action action, String name, Condition legal) {
        return add(new Offer(action, name, legal.now(), Value.ONE));
    }

    /** Offers an action that takes a count. It is legal if the most is at least 1. */
    public Menu offerUpTo(Action action, Amount most) {
        return add(new Offer(action, "", most.above(0), most.now()));
    }

    public Taken take() {
        Walk walk = new Walk();
        List<Line> lines = agent.strategy().lines(decision);
        for (int i = 0; i < lines.size(); i++) {
            Line line = lines.get(i);
            walk.read(
                    line.action(),
                    line.action().takes() == Action.Takes.NAME ? line.name() : "",
                    line.count(),
                    line.condition(),
                    i);
        }
        for (Action fallback : decision.defaults()) {
            walk.read(fallback, "", 1, Optional.empty(), lines.size());
        }
        if (agent.open() && agent.logsFeatures()) {
            logFeatures();
        }
        Taken written = new Taken(offers, walk.taken, walk.count);
        Taken taken = agent.open() ? written.leftOpen(agent, decision, walk.line) : written;
        if (agent.countsActions()) {
            offers.stream().map(Offer::action).distinct().forEach(action -> count(action, taken));
        }
        return taken;
    }

    private void logFeatures() {
        Calculator calculator = new Calculator(agent.rules(), cause -> cause);
        int position = 0;
        for (Reading reading : decision.readings()) {
            Value value = decision.features().get(position).logged(calculator, readings.apply(reading.name()));
            agent.rules().observe(Feature.observation(decision, position++), Value.ONE, value);
        }
    }

    private Menu add(Offer offer) {
        if (!offer.legal().isImpossible() && agent.mayTake(decision, offer.action())) {
            offers.add(offer);
        }
        return this;
    }

    private void count(Action action, Taken taken) {
        Flag legal = Flag.any(offers, offer -> offer.action().equals(action) ? offer.legal() : Flag.NO);
        String observation = Agent.actionObservation(agent.who(), decision, action);
        agent.rules()
                .when(
                        legal,
                        () -> agent.rules()
                                .observe(observation, taken.is(action).count()));
    }

    private Quantity named(String key) {
        return decision.reading(key).isPresent()
                ? readings.apply(key)
                : agent.constants().apply(key);
    }

    /** Goes down the priority list. */
    private final class Walk {
        private final List<Flag> taken = new ArrayList<>(Collections.nCopies(offers.size(), Flag.NO));
        private Flag undecided = Flag.YES;
        private Value count = Value.ZERO;
        private Value line = Value.ZERO;

        void read(Action action, String name, int asked, Optional<Formula> condition, int position) {
            for (int i = 0; i < offers.size() && !undecided.isImpossible(); i++) {
                Offer offer = offers.get(i);
                if (offer.action().equals(action) && offer.name().equals(name)) {
                    Flag reached = undecided.and(offer.legal());
                    Flag fires = condition
                            .map(formula -> formula.holdsIf(reached, agent.rules(), Menu.this::named))
                            .orElse(reached);
                    taken.set(i, taken.get(i).or(fires));
                    if (action.takes() == Action.Takes.COUNT) {
                        count = fires.then(offer.most().min(asked), count);
                    }
                    if (agent.open()) {
                        line = fires.then(Value.of(position), line);
                    }
                    if (agent.countsLines()) {
                        String observation = Agent.linesObservation(agent.entry(), decision);
                        agent.rules().when(fires, () -> agent.rules().observe(observation, Value.of(position)));
                    }
                    undecided = condition.isEmpty() && offer.legal().isCertain() ? Flag.NO : undecided.unless(fires);
                }
            }
        }
    }
}
