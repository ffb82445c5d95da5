package fulcrum.program;

import fulcrum.dice.Distribution;
import fulcrum.dice.FairDice;
import fulcrum.dice.Sums;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * The words in which a game writes its rules. A class that implements this can use them unqualified:
 *
 * <pre>{@code
 * when(roll(D10).plus(strength).below(damage), () -> {
 *     life.subtract(1);
 *     say("{} takes a vital wound", name);
 * });
 * }</pre>
 *
 * <p>This code runs once for a scenario, not once for a trial: it writes the trial down. So Java's {@code if} and
 * {@code for} deal with what the file fixes, and {@link #when} and {@link #repeatWhile} with what the dice decide.
 * Whatever is constant folds away, and whatever no metric depends on is dropped.
 *
 * <p>What things cost when sampled: a flag one gate, arithmetic two or three for each bit of its range, a roll or a
 * chance about forty, and a loop its body for each lap that many trials still need.
 */
public interface Rules {
    Script script();

    /** A number that stays within the bounds. Declare it in the innermost block that needs it. */
    default Variable variable(String name, Amount initial, long min, long max) {
        return script().declare(name, initial.now(), new Range(min, max), false);
    }

    default Variable variable(String name, long initial, long min, long max) {
        return variable(name, Value.of(initial), min, max);
    }

    default Marker marker(String name, Condition initial) {
        return new Marker(variable(name, initial.count(), 0, 1));
    }

    default Value roll(Distribution die) {
        return roll(Value.ZERO, List.of(die));
    }

    /** Rolls the die at this position, from 0. */
    default Value roll(Amount which, List<Distribution> dice) {
        Value position = which.within(0, dice.size() - 1);
        List<Distribution> all = dice instanceof Sums || dice instanceof FairDice ? dice : List.copyOf(dice);
        return script().define(
                        Step.Roll.outcomes(all, position.range()), result -> new Step.Roll(result, position, all));
    }

    /** Holds with this chance, from 0 to 1. */
    default Flag chance(double chance) {
        return new Flag(roll(Distribution.of(0, 1 - chance, chance)));
    }

    /** Holds with a chance that depends on the trial, given in parts of {@link Step.Chance#CERTAIN}. */
    default Flag chance(Amount odds) {
        Value parts = odds.within(0, Step.Chance.CERTAIN);
        return parts.isConstant()
                ? chance((double) parts.range().min() / Step.Chance.CERTAIN)
                : new Flag(script().define(Range.TRUTH, result -> new Step.Chance(result, parts)));
    }

    /** The amount at this position, from 0. */
    default Value pick(Amount position, List<? extends Amount> amounts) {
        Value at = position.now();
        int last = (int) Math.min(at.range().max(), amounts.size() - 1);
        Value picked = amounts.get(last).now();
        for (int i = last - 1; i >= Math.max(0, at.range().min()); i--) {
            picked = at.is(i).then(amounts.get(i), picked);
        }
        return picked;
    }

    /**
     * Any function of a few numbers. It must be pure, safe on any thread, and give an answer within the range for every
     * combination that the inputs' ranges allow. The fewer such combinations there are, the faster it is played; and equal functions, such as records, are tabulated only once.
     */
    default Value lookup(List<? extends Amount> inputs, Range range, ToLongFunction<long[]> function) {
        List<Value> values = inputs.stream().map(Amount::now).toList();
        if (values.stream().allMatch(Value::isConstant)) {
            return Value.of(function.applyAsLong(
                    values.stream().mapToLong(value -> value.range().min()).toArray()));
        }
        return script().define(range, result -> new Step.Lookup(result, values, function));
    }

    /**
     * Leaves a decision to the solver, and gives the position of the action taken.
     *
     * @param legal for each of the choice's actions, whether it may be taken now
     * @param written the action that the written strategy takes, which must be legal
     * @param line the position of the strategy's line that says so
     */
    default Value choose(Choice choice, List<? extends Condition> legal, Amount written, Amount line) {
        return script().choose(List.of(new Ballot.Open(choice, legal, written, line)), Step.Choose.IN_THE_OPEN)
                .get(0);
    }

    /**
     * Takes several decisions on the same state, none knowing the others' answers, and gives each one's answer. Where
     * opponents are both left to the solver, perfect play mixes its actions.
     */
    default List<Value> chooseSecretly(List<? extends Ballot> ballots) {
        List<Ballot.Open> open = ballots.stream()
                .filter(Ballot.Open.class::isInstance)
                .map(Ballot.Open.class::cast)
                .toList();
        Iterator<Value> chosen = script().choose(open, script().nextSecret()).iterator();
        List<Value> answers = new ArrayList<>();
        for (Ballot ballot : ballots) {
            answers.add(
                    ballot instanceof Ballot.AsWritten written
                            ? written.action().get()
                            : chosen.next());
        }
        return answers;
    }

    default void when(Condition condition, Runnable then) {
        script().branch(condition.count(), then);
    }

    default void when(Condition condition, Runnable then, Runnable otherwise) {
        Flag holds = condition.now();
        when(holds, then);
        when(holds.not(), otherwise);
    }

    default void repeatWhile(Supplier<? extends Condition> condition, Runnable body) {
        script().loop(Step.Loop.UNLIMITED, condition, body);
    }

    /** Like {@link #repeatWhile}, but gives up after this many laps. */
    default void repeatWhile(long limit, Supplier<? extends Condition> condition, Runnable body) {
        // Perfect play must see a near limit coming. A far one would only multiply the states, so drivers count it.
        if (limit > 64) {
            script().loop(limit, condition, body);
            return;
        }
        Variable laps = variable("laps", 0, 0, limit);
        repeatWhile(() -> laps.below(limit).and(condition.get()), () -> {
            body.run();
            laps.add(1);
        });
    }

    /** Plays the body this many times, telling it which time it is, from 0. */
    default void repeat(long times, Consumer<Value> body) {
        repeat(times, Flag.YES, body);
    }

    /** Like {@link #repeat}, but only for as long as the condition holds. */
    default void repeat(long times, Condition going, Consumer<Value> body) {
        if (times == 1) {
            when(going, () -> body.accept(Value.ZERO));
            return;
        }
        Variable done = variable("laps", 0, 0, times);
        script().loop(Step.Loop.COUNTED, () -> done.below(times).and(going), () -> {
            body.accept(done.within(0, times - 1));
            done.add(1);
        });
    }

    /** Counts how often this point of the rules is reached. */
    default void observe(String name) {
        observe(name, Value.ZERO);
    }

    /** Counts how often each value occurs at this point of the rules. */
    default void observe(String name, Amount value) {
        observe(name, Value.ZERO, value);
    }

    /** Counts how often each value occurs here, separately for each {@code at}: a round, say, or a conflict. */
    default void observe(String name, Amount at, Amount value) {
        Step step = new Step.Observe(script().observation(name), at.now(), value.now());
        script().current().add(step);
    }

    /** Tells part of the story. Each {@code {}} is the next part: an {@link Amount}, a {@link Phrase}, or text. */
    default void say(String template, Object... parts) {
        script().tell(false, "", template, parts);
    }

    /** Like {@link #say}, for a line that opens a part of the story. */
    default void announce(String template, Object... parts) {
        script().tell(true, "", template, parts);
    }

    /** Stops the whole run with this message, if any trial gets here. */
    default void fail(String message) {
        script().current().add(new Step.Fail(message));
    }
}
