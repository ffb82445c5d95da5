package fulcrum.game;

import fulcrum.program.Amount;
import fulcrum.program.Value;

/**
 * How many of some of a scenario's conflicts have been begun. Unless the trial can stop early, it is a constant.
 *
 * @param least what it is sure to be by the time that any metric is read
 */
record ConflictCount(Amount begun, long least) {
    Value now() {
        return begun.within(least, planned());
    }

    long planned() {
        return begun.range().max();
    }

    /** Whether the two are equal in every trial. */
    boolean isSameAs(ConflictCount other) {
        return begun.slot() == other.begun.slot() && planned() == other.planned();
    }
}
