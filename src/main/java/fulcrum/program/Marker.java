package fulcrum.program;

/** A yes or no that changes during a trial, like a token that is on the table or off it. */
public final class Marker implements Condition {
    private final Variable state;

    Marker(Variable state) {
        this.state = state;
    }

    @Override
    public Flag now() {
        return new Flag(state.now());
    }

    public void set() {
        state.set(1);
    }

    public void set(Condition condition) {
        state.set(condition.count());
    }

    public void clear() {
        state.set(0);
    }
}
