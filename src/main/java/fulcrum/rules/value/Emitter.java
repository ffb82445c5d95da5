package fulcrum.rules.value;

import fulcrum.input.Refusal;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.program.Bound;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.strategy.Calculator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The script that a trial is being written in, with the place in the rules that it has got to. */
public final class Emitter {
    /** Inlining multiplies: ten rules that each call the next ten times would be ten billion parts. */
    private static final long MOST_WORK = 3_000_000;

    private final Script script;
    private final Hints hints;
    private final Calculator calculator;
    private Set<Exit> pending = new LinkedHashSet<>();
    private Place at;
    private long work;
    private boolean enumerated;

    public Emitter(Script script, Hints hints, Place at) {
        this.script = script;
        this.hints = hints;
        this.at = at;
        this.calculator = new Calculator(script, what -> failure("this " + what));
    }

    public Script script() {
        return script;
    }

    public Hints hints() {
        return hints;
    }

    public Atoms atoms() {
        return hints.atoms();
    }

    public Calculator calculator() {
        return calculator;
    }

    public Place place() {
        return at;
    }

    /** Moves to the place that any mistake from here on is to name. */
    public Emitter at(Place place) {
        at = place;
        if (++work > MOST_WORK) {
            throw new Refusal(
                    place.mistake("with every rule written out where it is called, one trial has more than the limit of"
                                    + " 3,000,000 parts. Call fewer rules from within rules, or use fewer characters.")
                            .toString());
        }
        return this;
    }

    /** Starts the count of parts again, after work that left no step in the script. */
    public void forgetWork() {
        work = 0;
    }

    /** Writes what only an exact driver will run, for which one roll of many results costs less than many rolls. */
    public <T> T enumerated(Supplier<T> body) {
        boolean before = enumerated;
        enumerated = true;
        try {
            return body.get();
        } finally {
            enumerated = before;
        }
    }

    boolean isEnumerated() {
        return enumerated;
    }

    public SourceError error(String cause) {
        return new SourceError(at, cause);
    }

    /** The message for a trial that goes wrong here. */
    public String failure(String cause) {
        return at.mistake("in some trials " + cause).toString();
    }

    /** Stops the run if any trial gets here with this holding. */
    public void failIf(Flag wrong, String cause) {
        if (!wrong.isImpossible()) {
            stopIf(wrong, new Step.Fail(failure(cause)));
        }
    }

    public void stopIf(Flag wrong, Step.Stop stop) {
        script.when(wrong.and(isPlaying()), () -> script.add(stop));
        if (wrong.isCertain()) {
            throw new Unreachable();
        }
    }

    /**
     * The same number, with a range that ends near enough to write something out for each value. If that is a guess, the
     * program checks it.
     *
     * @param what tells apart the bounds of one place
     */
    public Value bounded(Value number, String what, long firstGuess) {
        if (number.isConstant() && number.range().max() > Hints.MOST_ITEMS) {
            throw error(Hints.tooMany());
        }
        return number.isConstant() ? number : atMost(number, bound(what), limit(what, firstGuess));
    }

    /** The guess for a bound of this place. */
    long limit(String what, long firstGuess) {
        return hints.bound(bound(what), at, firstGuess);
    }

    Bound bound(String what) {
        return new Bound(what + " at " + at.location());
    }

    Value atMost(Value number, Bound bound, long limit) {
        hints.earlier(bound).ifPresent(before -> script.when(number.above(before), () -> script.observe(Bound.PASSED)));
        if (number.range().max() <= limit) {
            return number;
        }
        stopIf(number.above(limit), new Step.Exceed(bound, number));
        return number.min(limit);
    }

    /** Whether no exit has been taken since the innermost branch began. */
    public Flag isPlaying() {
        return pending.isEmpty()
                ? Flag.YES
                : Flag.any(List.copyOf(pending), Exit::isTaken).not();
    }

    public boolean mayHaveLeft() {
        return !pending.isEmpty();
    }

    /**
     * Plays the body where the condition holds and no exit has been taken.
     *
     * @param body says whether a trial can get to its end
     * @return whether one can, and false if none enters it
     */
    public boolean when(Flag condition, BooleanSupplier body) {
        return whenPlaying(condition.and(isPlaying()), body);
    }

    /** Likewise, for a condition that holds only where no exit has been taken. */
    public boolean whenPlaying(Flag condition, BooleanSupplier body) {
        boolean[] completes = {false};
        script.when(condition, () -> completes[0] = afresh(body::getAsBoolean).orElse(false));
        return completes[0];
    }

    /** Likewise. Every trial that enters it may stop there, and the others still go on. */
    public void branch(Flag condition, Runnable body) {
        whenPlaying(condition, () -> {
            body.run();
            return true;
        });
    }

    /** For what can fail: it is not worked out in a trial that has taken an exit, whose numbers mean nothing. */
    public Symbolic unlessLeft(Supplier<Symbolic> body) {
        return valueIf(Flag.YES, body).orElseThrow(Unreachable::new);
    }

    /** Works values out where the condition holds; elsewhere they mean nothing. Empty if no trial gets them. */
    public Optional<List<Symbolic>> valuesIf(Flag condition, Supplier<List<Symbolic>> body) {
        Flag entered = condition.and(isPlaying());
        if (entered.isImpossible() || entered.isCertain()) {
            return entered.isCertain() ? afresh(body) : Optional.empty();
        }
        AtomicReference<Optional<List<Symbolic>>> inside = new AtomicReference<>(Optional.empty());
        Iterator<Value> kept = script.evaluateIf(entered, () -> {
                    Optional<List<Symbolic>> values = afresh(body);
                    inside.set(values);
                    return values.stream()
                            .flatMap(List::stream)
                            .flatMap(value -> value.parts().stream())
                            .toList();
                })
                .iterator();
        return Objects.requireNonNull(inside.get())
                .map(values -> values.stream()
                        .map(value -> value.map(unused -> kept.next()))
                        .toList());
    }

    public Optional<Symbolic> valueIf(Flag condition, Supplier<Symbolic> body) {
        return valuesIf(condition, () -> List.of(body.get())).map(values -> values.get(0));
    }

    /** Whether the first holds and then the second, which is not read otherwise. */
    public Flag andThen(Flag first, Supplier<Flag> second) {
        return valueIf(first, () -> Num.of(second.get()))
                .map(holds -> first.and(Symbolics.holds(this, holds)))
                .orElse(Flag.NO);
    }

    /** Writes what only the trials that have taken no exit begin. Empty if none gets to its end. */
    public <T> Optional<T> afresh(Supplier<T> body) {
        Set<Exit> before = pending;
        Place place = at;
        pending = new LinkedHashSet<>();
        try {
            return Optional.of(body.get());
        } catch (Unreachable stopped) {
            return Optional.empty();
        } finally {
            before.addAll(pending);
            pending = before;
            at = place;
        }
    }

    void mayHaveTaken(Exit exit) {
        pending.add(exit);
    }

    void forget(Exit exit) {
        pending.remove(exit);
    }
}
