package fulcrum.rules.oracle;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.language.StrategyLine;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One taking of a decision, for the plain interpreter. */
record PlainDecision(PlainTrial trial, Decl.Decision decision, Plain.Holder who, Names names) {
    /** A legal option, with its items. One that has no selection has the one item none. */
    private record Legal(Decl.Option option, List<Plain> items) {
        Expr.Name item() {
            return option.items().map(Expr.Selection::item).orElse(option.name());
        }
    }

    Plain take() {
        for (Stmt.Let let : decision.lets()) {
            names.own().put(let.name().key(), trial.expressions.value(let.value(), names));
        }
        List<Legal> legal = decision.options().stream()
                .filter(option -> trial.expressions.holds(option.condition(), names))
                .map(option -> new Legal(
                        option,
                        option.items()
                                .map(items ->
                                        trial.expressions.value(items, names).items())
                                .orElse(List.of(Plain.NONE))))
                .filter(option -> !option.items().isEmpty())
                .toList();
        String strategy = trial.strategies.get(who);
        if (legal.isEmpty()) {
            return Plain.NONE;
        } else if (trial.perfect.contains(who.name)) {
            Legal chosen = legal.get(trial.luck.freely(legal.size()));
            return play(
                    chosen, chosen.items().get(trial.luck.freely(chosen.items().size())));
        } else if (strategy.equals("random")) {
            Legal chosen = legal.get(trial.luck.evenly(legal.size()));
            return play(
                    chosen, chosen.items().get(trial.luck.evenly(chosen.items().size())));
        }
        for (StrategyLine line : trial.book.lines(strategy, decision)) {
            for (Legal option : legal) {
                Optional<Plain> item =
                        option.option().name().key().equals(line.option().key())
                                ? pick(line, option)
                                : Optional.empty();
                if (item.isPresent()) {
                    return play(option, item.get());
                }
            }
        }
        return play(legal.get(0), legal.get(0).items().get(0));
    }

    private Optional<Plain> pick(StrategyLine line, Legal option) {
        Names reading = names.forStrategyOf(who);
        Expr.Name item = option.item();
        Optional<Expr> ofItem = line.condition().filter(condition -> condition.mentions(item.key()));
        if (ofItem.isEmpty() && !trial.expressions.holds(line.condition(), reading)) {
            return Optional.empty();
        }
        List<Expr.SortKey> order = line.pick() instanceof StrategyLine.Ordered ordered ? ordered.keys() : List.of();
        List<Plain> items = trial.expressions
                .select(
                        new Expr.Selection(Optional.empty(), item, item, ofItem, order),
                        Plain.list(option.items()),
                        reading)
                .items();
        Comparator<Plain> bySize = Comparator.comparing(Plain::number);
        if (items.isEmpty()) {
            return Optional.empty();
        } else if (line.pick() instanceof StrategyLine.AtRandom) {
            return Optional.of(items.get(trial.luck.evenly(items.size())));
        } else if (line.pick() instanceof StrategyLine.Extreme extreme) {
            return items.stream().max(extreme.largest() ? bySize : bySize.reversed());
        } else if (line.pick() instanceof StrategyLine.Wanted wanted) {
            Plain most = trial.expressions.value(wanted.value(), reading);
            return most instanceof Plain.Exact
                    ? items.stream()
                            .filter(one -> bySize.compare(one, most) <= 0)
                            .max(bySize)
                    : items.stream().filter(most::matches).findFirst();
        }
        return Optional.of(items.get(0));
    }

    private Plain play(Legal option, Plain item) {
        return trial.statements
                .answer(option.option().body(), names.with(option.item().key(), item))
                .orElse(new Plain.Text(option.option().name().key()));
    }
}
