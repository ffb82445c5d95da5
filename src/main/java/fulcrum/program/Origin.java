package fulcrum.program;

import fulcrum.input.Refusal;

/** What a program was written from, for a driver that needs it written again. */
public interface Origin {
    /**
     * With room for what the trial needed.
     *
     * @param counted whether it is to observe {@link Bound#PASSED}
     */
    Program widened(Bound.Exceeded exceeded, boolean counted);

    /** The failure, with the last steps of a trial that meets it, if one is found. */
    Refusal explained(TrialFailure failure);
}
