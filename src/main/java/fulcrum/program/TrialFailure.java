package fulcrum.program;

import fulcrum.input.Refusal;

/** A mistake in the rules or the strategies that only play reaches. */
public final class TrialFailure extends Refusal {
    public TrialFailure(String message) {
        super(message);
    }
}
