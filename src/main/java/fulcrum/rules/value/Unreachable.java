package fulcrum.rules.value;

/** No trial goes on from the point that is being written: each has failed, or has left the conflict. */
public final class Unreachable extends RuntimeException {
    public Unreachable() {
        super(null, null, false, false);
    }
}
