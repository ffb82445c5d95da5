package fulcrum.strategy;

import fulcrum.language.Expr;
import fulcrum.language.Expr.Binary;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Rules;
import fulcrum.program.Value;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Writes the steps that work out one formula. */
record Evaluator(Rules rules, Function<String, Quantity> names, Formula formula) {
    Quantity number(Expr expression) {
        if (expression instanceof Expr.Numeral numeral) {
            return Ratio.of(numeral.number());
        } else if (expression instanceof Expr.Name name) {
            return names.apply(name.key());
        } else if (expression instanceof Expr.Conditional choice) {
            Flag holds = truth(choice.condition());
            return Quantity.among(
                    List.of(numberIf(holds, choice.ifTrue()), numberIf(holds.not(), choice.ifFalse())),
                    both -> holds.then(both.get(0), both.get(1)));
        } else if (Formula.isTruth(expression)) {
            return Quantity.of(truth(expression).count());
        } else if (expression instanceof Binary binary) {
            return calculator().calculate(binary.operator(), number(binary.left()), number(binary.right()));
        }
        Expr.Call call = (Expr.Call) expression;
        Quantity result = number(call.arguments().get(0));
        for (Expr more : call.arguments().subList(1, call.arguments().size())) {
            result = calculator().extreme(call.name().key().equals("max"), result, number(more));
        }
        return calculator().function(call.name().key(), result).orElse(result);
    }

    /** Whether the first holds and then the second, which is not read otherwise. */
    Flag andThen(Flag first, Expr second) {
        if (first.isImpossible()) {
            return first;
        }
        if (first.isCertain()) {
            return truth(second);
        }
        Map<String, Quantity> read = new HashMap<>();
        if (!needsGuarding(second, read)) {
            return first.and(new Evaluator(rules, key -> read.computeIfAbsent(key, names), formula).truth(second));
        }
        Marker both = rules.marker("holds", Flag.NO);
        rules.when(first, () -> both.set(truth(second)));
        return both.now();
    }

    Calculator calculator() {
        return new Calculator(
                rules, what -> formula.at() + ": in some trials " + Words.quoted(formula.toString()) + " " + what);
    }

    private Quantity numberIf(Flag read, Expr expression) {
        if (read.isImpossible()) {
            return Ratio.ZERO;
        }
        List<Quantity> inside = new ArrayList<>();
        List<Value> parts = rules.script().evaluateIf(read, () -> {
            inside.add(number(expression));
            return inside.get(0).parts();
        });
        return inside.get(0).with(parts);
    }

    /** Whether it draws, can fail, or is a table that most trials need not look up. */
    private boolean needsGuarding(Expr part, Map<String, Quantity> read) {
        if (part instanceof Expr.Name name) {
            return read.computeIfAbsent(name.key(), names) instanceof Derived;
        }
        boolean guarded = (part instanceof Binary binary
                        && (binary.operator() == Operator.OVER || binary.operator() == Operator.MOD))
                || Formula.isChance(part);
        // From the right, where `chance` tends to stand, so that names are seldom read in vain.
        List<Expr> children = part.children();
        for (int i = children.size() - 1; i >= 0 && !guarded; i--) {
            guarded = needsGuarding(children.get(i), read);
        }
        return guarded;
    }

    private Flag truth(Expr expression) {
        if (expression instanceof Expr.Truth truth) {
            return Flag.of(truth.holds());
        } else if (expression instanceof Expr.Not not) {
            return truth(not.operand()).not();
        } else if (Formula.isChance(expression)) {
            return calculator().chance(number(expression.children().get(0)));
        }
        if (!(expression instanceof Binary binary) || !binary.operator().givesTruth()) {
            return calculator().holds(number(expression));
        }
        return switch (binary.operator()) {
            case AND -> andThen(truth(binary.left()), binary.right());
            case OR -> {
                Flag left = truth(binary.left());
                yield left.or(andThen(left.not(), binary.right()));
            }
            case IN -> isAmong(number(binary.left()), binary.right());
            default -> calculator().compare(binary.operator(), number(binary.left()), number(binary.right()));
        };
    }

    private Flag isAmong(Quantity number, Expr numbers) {
        Calculator calculator = calculator();
        if (numbers instanceof Binary range) {
            return calculator
                    .compare(Operator.AT_LEAST, number, number(range.left()))
                    .and(calculator.compare(Operator.AT_MOST, number, number(range.right())));
        }
        return Flag.any(numbers.children(), item -> calculator.compare(Operator.EQUAL, number, number(item)));
    }
}
