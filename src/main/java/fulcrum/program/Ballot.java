package fulcrum.program;

import java.util.List;
import java.util.function.Supplier;

/** One character's part in {@link Rules#chooseSecretly}. */
public sealed interface Ballot {
    /** A decision that is left to the solver, with the parts that {@link Rules#choose} takes. */
    record Open(Choice choice, List<? extends Condition> legal, Amount written, Amount line) implements Ballot {}

    /**
     * A decision that the written strategy takes.
     *
     * @param action writes that strategy, luck and all, and gives its answer. It is called after the open decisions
     *     have been taken, which is what keeps the answer from them.
     */
    record AsWritten(Supplier<Value> action) implements Ballot {}
}
