package fulcrum.analysis.targets;

import fulcrum.analysis.Measurement;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.stream.Collectors;

/** Targets and their verdicts, as a designer reads them. */
public final class TargetWords {
    private TargetWords() {}

    /** Adds the verdicts to a result, which fails unless every target is shown to be met. */
    public static Result.Builder addTo(Result.Builder result, TargetCheck check) {
        ResultTable.Builder table = ResultTable.titled("Targets", "Metric", "Wanted", "Measured", "Verdict");
        for (Target target : check.targets()) {
            table.row(
                    Cell.text(target.metric().name()),
                    Cell.text(wanted(target)),
                    Cell.of(check.estimate(target), unit(target)),
                    Cell.text(verdict(check, target)));
        }
        if (check.verdict() == Verdict.UNDECIDED) {
            result.note("More --trials decide a value near a bound. Only --exact decides one that lies right on it.");
        }
        return result.section("Targets", table.build()).targetMissed(check.verdict() != Verdict.MET);
    }

    /** "The target is met.", or what is not. */
    public static String sentence(TargetCheck check) {
        int count = check.targets().size();
        if (check.verdict() == Verdict.MET) {
            return count == 1
                    ? "The target is met."
                    : count == 2 ? "Both targets are met." : "All " + count + " targets are met.";
        }
        return (check.verdict() == Verdict.MISSED ? "Target missed: " : "Target undecided: ") + shortfalls(check) + ".";
    }

    /** "brogan.score is 60.3% ± 0.1 and all.rounds is 4.20 ± 0.01" */
    public static String values(TargetCheck check) {
        return check.targets().stream()
                .map(target -> value(check, target))
                .distinct()
                .collect(Collectors.joining(" and "));
    }

    /** How near each target that is not met comes. */
    public static String shortfalls(TargetCheck check) {
        return check.targets().stream()
                .filter(target -> check.verdict(target) != Verdict.MET)
                .map(target -> value(check, target) + ", "
                        + (check.verdict(target) == Verdict.MISSED ? gap(check, target) : "too near the edge to call")
                        + " (wanted: " + wanted(target) + ")")
                .collect(Collectors.joining("; "));
    }

    /** "58% to 62%" or "at most 5%" */
    public static String wanted(Target target) {
        if (!target.isBand()) {
            boolean floor = Double.isFinite(target.low());
            return (target.strict() ? floor ? "above " : "below " : floor ? "at least " : "at most ")
                    + Numbers.brief(target.aim(), unit(target));
        }
        boolean rate = target.metric().gauge().rate();
        String low = Numbers.brief(rate ? Math.max(0, target.low()) : target.low(), unit(target));
        String high = Numbers.brief(rate ? Math.min(1, target.high()) : target.high(), unit(target));
        return low.equals(high) ? low : low + " to " + high;
    }

    private static String value(TargetCheck check, Target target) {
        return target.metric().name() + " is " + Numbers.estimate(check.estimate(target), unit(target));
    }

    private static String verdict(TargetCheck check, Target target) {
        Verdict verdict = check.verdict(target);
        return Words.of(verdict) + (verdict == Verdict.MISSED ? ": " + gap(check, target) : "");
    }

    private static String gap(TargetCheck check, Target target) {
        Estimate estimate = check.estimate(target);
        double miss = target.miss(estimate).value();
        if (Math.abs(estimate.value() - target.aim()) <= Noise.ROUNDING) {
            return "right on the line";
        }
        return Numbers.gap(miss, unit(target), Numbers.decimals(estimate, unit(target)))
                + (estimate.value() < target.low() ? " too low" : " too high");
    }

    private static Unit unit(Target target) {
        return Measurement.unit(target.metric());
    }
}
