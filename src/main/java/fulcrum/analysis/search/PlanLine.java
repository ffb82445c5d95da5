package fulcrum.analysis.search;

import fulcrum.language.Expr;
import fulcrum.language.Printer;
import fulcrum.language.StrategyLine;
import fulcrum.scenario.Words;
import fulcrum.strategy.Action;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A line of a strategy that is being searched for. Two are equal if they read the same.
 *
 * @param clauses what must all hold
 * @param text how those read
 */
record PlanLine(String option, StrategyLine.Pick pick, List<Expr> clauses, String text) {
    PlanLine(String option, StrategyLine.Pick pick, List<Expr> clauses) {
        this(option, pick, clauses, Printer.of(syntax(option, pick, clauses)));
    }

    static PlanLine of(StrategyLine line) {
        return new PlanLine(
                line.option().text(),
                line.pick(),
                line.condition().map(Terms::conjuncts).orElse(List.of()));
    }

    boolean takes(Action action) {
        return Words.key(option).equals(Words.key(action.name()));
    }

    PlanLine picking(StrategyLine.Pick other) {
        return new PlanLine(option, other, clauses);
    }

    PlanLine and(List<Expr> more) {
        Map<String, Expr> all = new LinkedHashMap<>();
        for (Expr clause : Stream.concat(clauses.stream(), more.stream()).toList()) {
            // At least and at most the same number is that number.
            Expr equality = clause instanceof Expr.Binary test
                            && (test.operator() == Expr.Operator.AT_LEAST || test.operator() == Expr.Operator.AT_MOST)
                    ? Terms.binary(test.left(), Expr.Operator.EQUAL, test.right())
                    : clause;
            all.merge(
                    Printer.of(equality),
                    clause,
                    (one, other) -> Printer.of(one).equals(Printer.of(other)) ? one : equality);
        }
        return new PlanLine(option, pick, List.copyOf(all.values()));
    }

    PlanLine without(int clause) {
        List<Expr> fewer = new ArrayList<>(clauses);
        fewer.remove(clause);
        return new PlanLine(option, pick, fewer);
    }

    PlanLine with(int clause, Expr other) {
        List<Expr> changed = new ArrayList<>(clauses);
        changed.set(clause, other);
        return new PlanLine(option, pick, changed);
    }

    /** How much there is to read: about one for the line, and one for each plain comparison or key. */
    double size() {
        return 1
                + syntax(option, pick, clauses).expressions().stream()
                                .flatMap(Expr::all)
                                .count()
                        / 4.0;
    }

    private static StrategyLine syntax(String option, StrategyLine.Pick pick, List<Expr> clauses) {
        return new StrategyLine(
                Terms.name(option),
                pick,
                clauses.stream().reduce((left, right) -> Terms.binary(left, Expr.Operator.AND, right)));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PlanLine line && text().equals(line.text());
    }

    @Override
    public int hashCode() {
        return text().hashCode();
    }
}
