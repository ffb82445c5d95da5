package fulcrum.program;

import fulcrum.input.Refusal;

/** A guess at how large a number gets. The program checks it, and is written again when a trial passes it. */
public record Bound(String name) {
    /** In a program that was widened, counts the trials that pass the bound which it had before. */
    public static final String PASSED = "passed the earlier bound";

    /** A trial passed a bound. It has no result, and nor has the run. */
    public static final class Exceeded extends Refusal {
        private final Bound bound;
        private final long needed;

        public Exceeded(Bound bound, long needed) {
            super("In some trials " + bound.name() + " grows larger than Fulcrum can follow.");
            this.bound = bound;
            this.needed = needed;
        }

        public Bound bound() {
            return bound;
        }

        public long needed() {
            return needed;
        }
    }
}
