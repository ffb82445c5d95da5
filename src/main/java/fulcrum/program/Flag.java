package fulcrum.program;

import java.util.List;
import java.util.function.Function;

/** A yes or no that is worked out once in a trial, or a constant. */
public final class Flag implements Condition {
    public static final Flag YES = new Flag(Value.ONE);
    public static final Flag NO = new Flag(Value.ZERO);

    private final Value value;

    Flag(Value value) {
        this.value = value;
    }

    public static Flag of(boolean constant) {
        return constant ? YES : NO;
    }

    /** Whether any of these things passes the test. */
    public static <T> Flag any(List<T> things, Function<T, ? extends Condition> test) {
        Flag any = NO;
        for (int i = 0; i < things.size(); i++) {
            any = any.or(test.apply(things.get(i)));
        }
        return any;
    }

    @Override
    public Flag now() {
        return this;
    }

    /** Whether it is already plain that it holds in every trial. */
    public boolean isCertain() {
        return value.isAlways(1);
    }

    /** Whether it is already plain that it holds in no trial. */
    public boolean isImpossible() {
        return value.isAlways(0);
    }

    /** Whether the block that worked it out is still being written. */
    public boolean isInScope() {
        return value.isInScope();
    }

    Value value() {
        return value;
    }
}
