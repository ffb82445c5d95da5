package fulcrum.program;

/** A yes or no in a trial: a fixed {@link Flag}, or the state of a {@link Marker} when it is used. */
public sealed interface Condition permits Flag, Marker {
    /** The answer as it is at this point of the rules. It does not change afterwards. */
    Flag now();

    /** 1 if it holds, else 0. */
    default Value count() {
        return now().value().now();
    }

    default Flag and(Condition other) {
        return new Flag(count().min(other.count()));
    }

    default Flag or(Condition other) {
        return new Flag(count().max(other.count()));
    }

    default Flag unless(Condition other) {
        return and(other.not());
    }

    default Flag not() {
        return count().is(0);
    }

    /** The first amount if it holds, else the second. */
    default Value then(Amount ifTrue, Amount ifFalse) {
        return count().select(ifTrue.now(), ifFalse.now());
    }

    default Value then(long ifTrue, long ifFalse) {
        return then(Value.of(ifTrue), Value.of(ifFalse));
    }

    default Flag then(Condition ifTrue, Condition ifFalse) {
        return new Flag(then(ifTrue.count(), ifFalse.count()));
    }
}
