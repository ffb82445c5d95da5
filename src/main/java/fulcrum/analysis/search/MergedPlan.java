package fulcrum.analysis.search;

import fulcrum.language.Expr;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes one plan of several, in which a number says whose lines apply. A line that they share is written once. */
final class MergedPlan {
    /** @param owners the positions of the plans that have it here */
    private record Shared(PlanLine line, BitSet owners) {}

    private MergedPlan() {}

    /** @param selector gives the position of the plan to play, from 1 */
    static Plan of(List<Plan> plans, Expr selector) {
        Plan merged = plans.get(0);
        for (Decision decision : merged.decisions()) {
            List<Shared> lines = new ArrayList<>();
            for (int owner = 0; owner < plans.size(); owner++) {
                add(plans.get(owner).lines(decision), owner, lines);
            }
            merged = merged.with(
                    decision,
                    lines.stream()
                            .map(shared -> guarded(shared, plans.size(), selector))
                            .toList());
        }
        return merged;
    }

    /** The plan's own lines stay in their order, whatever stands between them. */
    private static void add(List<PlanLine> own, int owner, List<Shared> lines) {
        int from = 0;
        for (PlanLine line : own) {
            int at = from;
            while (at < lines.size() && !lines.get(at).line().equals(line)) {
                at++;
            }
            if (at == lines.size()) {
                at = from;
                lines.add(at, new Shared(line, new BitSet()));
            }
            lines.get(at).owners().set(owner);
            from = at + 1;
        }
    }

    private static PlanLine guarded(Shared shared, int plans, Expr selector) {
        int owners = shared.owners().cardinality();
        if (owners == plans) {
            return shared.line();
        }
        boolean few = 2 * owners <= plans;
        List<Expr> listed = IntStream.range(0, plans)
                .filter(plan -> shared.owners().get(plan) == few)
                .<Expr>mapToObj(plan -> Terms.number(plan + 1L))
                .toList();
        Expr among = listed.size() == 1
                ? Terms.binary(selector, Expr.Operator.EQUAL, listed.get(0))
                : Terms.binary(selector, Expr.Operator.IN, new Expr.Listed(Terms.NOWHERE, listed));
        // The guard comes first, so that a trial never reads another plan's condition.
        return new PlanLine(
                shared.line().option(),
                shared.line().pick(),
                Stream.concat(
                                Stream.of(few ? among : new Expr.Not(Terms.NOWHERE, among)),
                                shared.line().clauses().stream())
                        .toList());
    }
}
