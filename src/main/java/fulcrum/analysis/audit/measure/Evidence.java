package fulcrum.analysis.audit.measure;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.strategy.Decision;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** All that the audit can measure of one scenario. Each part is played when it is first asked for. */
public final class Evidence {
    /** Each has its own luck and its own share of the budget, so that a figure is the same whatever else is asked. */
    public enum Part {
        MIRRORS(0.08),
        HARM(0.04),
        FREE(0.08),
        COURSE(0.06),
        STATS(0.14),
        CHOICES(0.4),
        GROWTH(0.06),
        TOURNAMENT(0.1),
        TARGETS(0.06),
        TABLE(0.12);

        private final double share;

        Part(double share) {
            this.share = share;
        }
    }

    private static final long QUICK_TRIALS = 16_384;
    private static final long MOST_TRIALS = 131_072;

    /** Of the whole budget, for the trials of one match. */
    private static final double FOR_A_MATCH = 0.0015;

    private final Scenario scenario;
    private final Scenario playedOut;
    private final Cost cost;
    private final Effort effort;
    private final double work;
    private final Map<Part, Budget> budgets = new EnumMap<>(Part.class);
    private final Optional<Budget> shared;
    private final boolean quick;
    private final Optional<String> focus;
    private final Supplier<Mirrors> mirrors = once(() -> Mirrors.of(this));
    private final Supplier<Optional<Course>> course = once(() -> Course.betweenEquals(this));
    private final Supplier<StatWorths> stats = once(() -> StatWorths.of(this));
    private final Supplier<List<Choices>> choices = once(() -> Choices.of(this));

    /** @param scenario with no character left to the solver */
    public Evidence(Scenario scenario, Cost cost, double work, Effort effort) {
        this(scenario, cost, work, effort, Optional.empty(), false, Optional.empty());
    }

    private Evidence(
            Scenario scenario,
            Cost cost,
            double work,
            Effort effort,
            Optional<Budget> shared,
            boolean quick,
            Optional<String> focus) {
        this.scenario = scenario;
        this.playedOut = ScenarioEdits.playedOut(scenario);
        this.cost = cost;
        this.work = work;
        this.effort = effort;
        this.shared = shared;
        this.quick = quick;
        this.focus = focus;
    }

    /** Of a variant, with few trials and no search for better play, and perhaps of one decision only. */
    public Evidence quickCheck(Scenario variant, Budget budget, Optional<String> decision) {
        return new Evidence(variant, cost, work, Batch.stream(effort, -2), Optional.of(budget), true, decision);
    }

    /** Of a variant, with the trials and the luck that its own audit would have. */
    public Evidence again(Scenario variant, Budget budget, Optional<String> decision) {
        return new Evidence(variant, cost, work, effort, Optional.of(budget), false, decision);
    }

    /** With every conflict played, so that all that is compared plays the same ones. */
    public Scenario scenario() {
        return playedOut;
    }

    /** With its {@code stop-if}. */
    public Scenario unchanged() {
        return scenario;
    }

    public Cost cost() {
        return cost;
    }

    /** @throws CancellationException if the user has stopped the audit */
    public void requireWanted() {
        if (effort.watch().cancelled()) {
            throw new CancellationException();
        }
    }

    public boolean isQuick() {
        return quick;
    }

    boolean concerns(Decision decision) {
        return focus.map(decision.name()::equals).orElse(true);
    }

    /** The work done so far. */
    public double spent() {
        return budgets.entrySet().stream()
                .mapToDouble(
                        part -> part.getKey().share * work - part.getValue().left())
                .sum();
    }

    public Budget budget(Part part) {
        return shared.orElseGet(() -> budgets.computeIfAbsent(part, unused -> new Budget(part.share * work)));
    }

    public Matches matches(Part part) {
        return matches(part, cost);
    }

    /** For variants of another scenario, which costs this much. */
    Matches matches(Part part, Cost each) {
        long usual = each.trialsIn(FOR_A_MATCH * work, QUICK_TRIALS / 2, MOST_TRIALS);
        long trials = quick ? Math.min(QUICK_TRIALS, usual) : usual;
        return new Matches(budget(part), each, trials, Batch.stream(effort, part.ordinal()));
    }

    public Mirrors mirrors() {
        return mirrors.get();
    }

    public Optional<Course> course() {
        return course.get();
    }

    public StatWorths stats() {
        return stats.get();
    }

    /** Of each side. */
    public List<Choices> choices() {
        return choices.get();
    }

    /** What did not fit is not tried again. */
    private static <T> Supplier<T> once(Supplier<T> work) {
        Supplier<Optional<T>> tried = Suppliers.memoize(() -> Budget.ifItFits(work));
        return () -> tried.get().orElseThrow(Budget.Spent::new);
    }
}
