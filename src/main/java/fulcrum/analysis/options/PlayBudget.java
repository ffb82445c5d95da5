package fulcrum.analysis.options;

import fulcrum.analysis.match.Workload;

/**
 * How much one appraisal may do.
 *
 * @param states the most that one solution may take; with none, play is always learned
 * @param work for all the learning, however many options share it, in the units of {@link Workload}
 */
public record PlayBudget(long states, double work) {
    /** For a look at every option. */
    public static final PlayBudget USUAL = new PlayBudget(1_500_000, 55 * Workload.SECOND);

    /** For one of many looks, as in an audit or a tuning. */
    public static final PlayBudget BRIEF = new PlayBudget(200_000, 6 * Workload.SECOND);

    /** For all the looks at lower prices, besides. */
    double workForPrices() {
        return work / 6;
    }

    public PlayBudget withoutSolving() {
        return new PlayBudget(0, work);
    }
}
