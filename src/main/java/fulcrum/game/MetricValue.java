package fulcrum.game;

import fulcrum.program.Value;
import fulcrum.strategy.Ratio;
import java.util.List;

/** What one trial gives a metric. Over many trials, the metric is the total of the sums over the total of the counts. */
sealed interface MetricValue {
    /** As a measure or {@code stop-if} reads it. An average of nothing is 0. */
    Ratio inTrial();

    /** Its denominator is a constant. */
    Ratio sum();

    Value count();

    /** Every trial has one value. */
    record Single(Ratio inTrial) implements MetricValue {
        @Override
        public Ratio sum() {
            return FixedPoint.of(inTrial);
        }

        @Override
        public Value count() {
            return Value.ONE;
        }
    }

    /** A trial's value is its own average over the conflicts begun. A trial that began none has no value. */
    record PerConflict(Ratio total, ConflictCount conflicts) implements MetricValue {
        @Override
        public Ratio inTrial() {
            return average(total, conflicts.now());
        }

        @Override
        public Ratio sum() {
            return FixedPoint.quotient(total, conflicts.now().max(1));
        }

        @Override
        public Value count() {
            return conflicts.now().min(1);
        }
    }

    /** A trial has any number of values, and each of them counts as much as one of any other trial. */
    record Pooled(Ratio total, Value count) implements MetricValue {
        @Override
        public Ratio inTrial() {
            return average(total, count);
        }

        @Override
        public Ratio sum() {
            return FixedPoint.of(total);
        }
    }

    /** For the bare name of several characters: the mean of all their values. */
    static MetricValue mean(List<MetricValue> members) {
        if (members.get(0) instanceof PerConflict first) {
            List<Ratio> totals = members.stream()
                    .filter(member -> member instanceof PerConflict other
                            && other.conflicts().isSameAs(first.conflicts()))
                    .map(member -> ((PerConflict) member).total())
                    .toList();
            if (totals.size() == members.size()) {
                return new PerConflict(Ratio.mean(totals), first.conflicts());
            }
        }
        if (members.stream().allMatch(member -> member.count().isAlways(1))) {
            return new Single(
                    Ratio.mean(members.stream().map(MetricValue::inTrial).toList()));
        }
        return new Pooled(
                members.stream().map(MetricValue::sum).reduce(Ratio::plus).orElseThrow(),
                Value.sum(members, MetricValue::count));
    }

    private static Ratio average(Ratio total, Value count) {
        return new Ratio(total.numerator(), total.denominator().times(count.max(1)));
    }
}
