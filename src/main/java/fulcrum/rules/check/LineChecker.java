package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Checks a strategy's line against its decision. */
record LineChecker(Checker checker, Analysis sound) {
    /** @param isWord whether a bare name can be a word, a row or a character */
    void check(Decl.Decision decision, StrategyLine line, Predicate<String> isWord) {
        Scope<Type> scope = sound.scopeOf(decision)
                .ownedBy(checker.book.fields(Owner.CHARACTER), Type.CHARACTER)
                .forStrategy();
        Optional<Decl.Option> named = decision.options().stream()
                .filter(option -> option.name().key().equals(line.option().key()))
                .findFirst();
        if (named.isEmpty() && !line.option().key().equals(Builtins.ANYTHING)) {
            List<String> known = decision.options().stream()
                    .map(option -> option.name().text())
                    .toList();
            checker.complain(
                    line.option().at(),
                    Words.unknown(
                            Words.quoted(decision.name().text()) + " option",
                            line.option().text(),
                            known));
            return;
        }
        Optional<Expr.Selection> items = named.flatMap(Decl.Option::items);
        Type item = named.map(sound::itemOf).orElse(Type.UNKNOWN);
        Scope<Type> inner =
                items.map(selection -> scope.with(selection.item(), item)).orElse(scope);
        if (items.isEmpty() && !(line.pick() instanceof StrategyLine.First)) {
            checker.complain(
                    line.option().at(),
                    Words.quoted(line.option().text())
                            + " has no items to pick from, so only `if CONDITION` can follow it.");
            return;
        }
        pick(line.pick(), item, inner, isWord);
        items.ifPresent(selection -> checkReachable(line, selection.source()));
        line.condition().ifPresent(condition -> checker.expressions.condition(condition, inner));
        for (Expr part : line.expressions()) {
            checker.requireOnly(Set.of(Effects.Effect.GAMBLES), part, inner, "a strategy");
            part.all().forEach(this::checkPercent);
        }
    }

    private void pick(StrategyLine.Pick pick, Type item, Scope<Type> scope, Predicate<String> isWord) {
        boolean numbers = item.isNumeric() || item.is(Sort.UNKNOWN);
        if (pick instanceof StrategyLine.Ordered ordered) {
            ordered.keys().forEach(key -> checker.expressions.number(key.key(), scope));
        } else if (pick instanceof StrategyLine.Extreme extreme && !numbers) {
            checker.complain(
                    extreme.at(), "this option's items are not numbers. Pick by `highest KEY` or `lowest KEY`.");
        } else if (pick instanceof StrategyLine.Wanted wanted) {
            if (wanted.value() instanceof Expr.Name name
                    && !item.isNumeric()
                    && !item.hasItems()
                    && !checker.names.knows(name.key(), scope)) {
                checker.expressions.checkWord(item, new Expr.Word(name.at(), name.text()));
                if (item.words().isEmpty() && !isWord.test(name.key())) {
                    checker.complain(
                            name.at(),
                            "nothing is called " + Words.quoted(name.text())
                                    + ". Name one of the option's items, or pick by `highest KEY`, `lowest KEY` or `random`.");
                }
                return;
            }
            Type type = checker.expressions.check(wanted.value(), scope);
            checker.expressions.checkWord(item, wanted.value());
            if (item.isNumeric()) {
                checker.expressions.requireNumber(wanted.value(), type);
            } else if (type.isNumeric() && !numbers && !(wanted.value() instanceof Expr.Name)) {
                checker.complain(
                        wanted.value().at(),
                        "this option's items are not numbers. Pick by `highest KEY` or `lowest KEY`.");
            }
        }
    }

    /** A number below the start of the option's range would never be taken. */
    private void checkReachable(StrategyLine line, Expr items) {
        if (line.pick() instanceof StrategyLine.Wanted wanted
                && wanted.value() instanceof Expr.Numeral asked
                && items instanceof Expr.Binary range
                && range.operator() == Expr.Operator.RANGE
                && range.left() instanceof Expr.Numeral least
                && asked.number().compareTo(least.number()) < 0) {
            checker.complain(
                    asked.at(),
                    "write `" + line.option().text() + " N`, with a whole number of at least "
                            + least.number().toPlainString() + ", or `"
                            + line.option().text() + " max`.");
        }
    }

    private void checkPercent(Expr part) {
        if (part instanceof Expr.Binary test
                && test.operator().compares()
                && (test.left() instanceof Expr.Call call ? call.name() : test.left()) instanceof Expr.Name name
                && name.key().equals("odds")
                && test.right() instanceof Expr.Numeral numeral
                && numeral.number().compareTo(BigDecimal.ONE) > 0) {
            checker.complain(
                    numeral.at(),
                    "`odds` lies between 0 and 1, so a `%` is missing: write `"
                            + numeral.number().toPlainString() + "%`.");
        }
    }
}
