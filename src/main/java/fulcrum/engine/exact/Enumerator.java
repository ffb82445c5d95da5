package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.program.Program;
import java.util.List;

/** Follows every outcome of a program with its probability. */
public final class Enumerator {
    private Enumerator() {}

    /**
     * @throws TooManyStates if it is too large
     * @throws java.util.concurrent.CancellationException if it is cancelled, since half an enumeration means nothing
     */
    public static Expectations expect(Program program, Progress progress) {
        return TooManyStates.guarding(() -> {
            List<Sum> metrics = Sum.ofMetrics(program);
            Relevance relevance = new Relevance(program, metrics, choice -> false, List.of());
            Explorer explorer = new Explorer(new Code(program, metrics, relevance, choice -> false, true), progress);
            return new Spread(explorer, metrics, Spread.Play.AS_WRITTEN).run(program, progress);
        });
    }
}
