package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Growth;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A resource that comes in faster than it is spent, however long play goes on. */
public final class EndlessGrowth implements Detector {
    /** Steady growth adds twice as much in a stretch twice as long. A mere random walk adds 1.4 times as much. */
    private static final double STEADY = 1.7;

    /** For each conflict. */
    private static final double NOTICEABLE = 0.1;

    @Override
    public String name() {
        return "endless-growth";
    }

    @Override
    public String looksFor() {
        return "a resource that grows without limit";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        return Growth.of(evidence).stream().map(EndlessGrowth::diagnose).toList();
    }

    private static Diagnosis diagnose(Growth growth) {
        List<Estimate> held = growth.held();
        List<Long> conflicts = growth.conflicts();
        Estimate late = held.get(2).minus(held.get(1));
        Estimate steadiness = late.minus(held.get(1).minus(held.get(0)).times(STEADY));
        Estimate pace = Phrases.over(late.times(1.0 / (conflicts.get(2) - conflicts.get(1))), NOTICEABLE);
        Estimate excess = pace.value() < steadiness.value() ? pace : steadiness;
        Function<Integer, String> after =
                i -> Numbers.plain(held.get(i).value(), Unit.AMOUNT, 1) + " after " + conflicts.get(i) + " conflicts";
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, Words.capitalised(growth.metric()) + " as play goes on")
                .categories("After")
                .values(growth.metric(), Unit.AMOUNT);
        IntStream.range(0, held.size()).forEach(i -> chart.add(conflicts.get(i) + " conflicts", held.get(i)));
        String facts = "with the strategies as written, a player has " + after.apply(0) + ", and " + after.apply(2);
        return Diagnosis.judged(
                        excess,
                        Severity.WARNING,
                        "The resource " + growth.metric() + " grows without limit",
                        "The resource " + growth.metric() + " does not pile up",
                        facts)
                .about(growth.metric())
                .reading(growth.metric() + " after " + conflicts.get(2) + " conflicts", held.get(2), Unit.AMOUNT, pace)
                .showing(chart.build(Words.capitalised(facts) + "."));
    }
}
