package fulcrum.program;

import org.jspecify.annotations.Nullable;

/** A number that changes during a trial, and never leaves its range. It lasts until the end of its block. */
public final class Variable implements Amount {
    private final StepBlock home;
    private final int slot;
    private final String name;
    private final Range range;
    private final boolean inferred;

    // A constant that it is known to hold lets the rules that depend on it fold away.
    private @Nullable Value known;
    private StepBlock knownIn;

    Variable(StepBlock home, int slot, String name, Range range, Value initial, boolean inferred) {
        this.inferred = inferred;
        this.home = home;
        this.slot = slot;
        this.name = name;
        this.range = range;
        this.knownIn = home;
        this.known = initial.isConstant() ? initial : null;
    }

    @Override
    public Value now() {
        home.requireOpen();
        Value constant = constant();
        return constant != null ? constant : home.script().define(range, value -> new Step.Load(value, this));
    }

    @Override
    public Range range() {
        return range;
    }

    public String name() {
        return name;
    }

    /** Whether its range is worked out, and checked where need be, rather than promised. */
    public boolean isInferred() {
        return inferred;
    }

    public void set(Amount amount) {
        Value value = amount.now();
        write(new Step.Store(this, value), value.isConstant() ? value : null);
    }

    public void set(long constant) {
        set(Value.of(constant));
    }

    /** Prefer this to {@code set(plus(...))}: it is cheaper, and exact drivers need not track a mere tally. */
    public void add(Amount amount) {
        add(amount, null);
    }

    void add(Amount amount, @Nullable Bound checked) {
        Value value = amount.now();
        if (!value.isAlways(0)) {
            Value before = constant();
            write(
                    new Step.Increase(this, value, checked),
                    checked == null && before != null && value.isConstant() ? before.plus(value) : null);
        }
    }

    public void add(long constant) {
        add(Value.of(constant));
    }

    public void subtract(Amount amount) {
        add(Value.ZERO.minus(amount));
    }

    public void subtract(long constant) {
        add(-constant);
    }

    /** For drivers: the number, once it is known to keep the promise that the variable's range makes. */
    public long checked(long number) {
        if (inferred && !RangeFitting.LIMIT.contains(number)) {
            throw new TrialFailure(RangeFitting.tooLarge(name));
        }
        if (!range.contains(number)) {
            throw new IllegalStateException("The rules put " + number + " in '" + name + "', declared as " + range);
        }
        return number;
    }

    @Override
    public int slot() {
        return slot;
    }

    private void write(Step step, @Nullable Value constant) {
        home.requireOpen();
        knownIn = home.script().current();
        knownIn.add(step);
        known = constant;
    }

    private @Nullable Value constant() {
        // Inside a loop that began later, a step that is not yet written may change it before the next lap.
        boolean holds = knownIn.isOpen()
                && knownIn.loopDepth() == home.script().current().loopDepth();
        return range.isSingle() ? Value.of(range.min()) : holds ? known : null;
    }
}
