package fulcrum.analysis.audit.measure;

import java.util.Optional;
import java.util.function.Supplier;

/** Work that may still be done, in about microseconds of one core. It is counted, and never read from a clock. */
public final class Budget {
    public static final double SECOND = 1e6;

    /** The work that was asked for does not fit. */
    public static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private double left;

    public Budget(double work) {
        left = work;
    }

    public double left() {
        return left;
    }

    /** @throws Spent if there is not so much left */
    public void require(double work) {
        if (work > left) {
            throw new Spent();
        }
    }

    /** For work that has been done already, whether or not it fitted. */
    public void charge(double work) {
        left -= work;
    }

    public void spend(double work) {
        require(work);
        charge(work);
    }

    /** What the work gives, unless its budget runs out. */
    public static <T> Optional<T> ifItFits(Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (Spent spent) {
            return Optional.empty();
        }
    }
}
