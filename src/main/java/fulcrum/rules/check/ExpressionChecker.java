package fulcrum.rules.check;

import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.util.List;

/** Works out the kind of each expression, and reports those that cannot make sense. */
final class ExpressionChecker {
    private final Checker checker;

    ExpressionChecker(Checker checker) {
        this.checker = checker;
    }

    Type check(Expr expression, Scope<Type> scope) {
        if (expression instanceof Expr.Numeral numeral) {
            return numeral.number().stripTrailingZeros().scale() > 0 ? Type.FRACTION : Type.NUMBER;
        } else if (expression instanceof Expr.Word) {
            return Type.WORD;
        } else if (expression instanceof Expr.Name name) {
            return checker.names.name(name, scope);
        } else if (expression instanceof Expr.Member member) {
            return scope.inFull(member, checker.book)
                    .map(meant -> check(meant, scope))
                    .orElseGet(() -> checker.names.member(check(member.owner(), scope), member.name(), scope));
        } else if (expression instanceof Expr.Index index) {
            return itemAt(index, check(index.owner(), scope), scope);
        } else if (expression instanceof Expr.Call call) {
            return new CallChecker(checker, call, scope).check();
        } else if (expression instanceof Expr.Not not) {
            return condition(not.operand(), scope);
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary, scope);
        } else if (expression instanceof Expr.Conditional choice) {
            condition(choice.condition(), scope);
            return check(choice.ifTrue(), scope).or(check(choice.ifFalse(), scope));
        } else if (expression instanceof Expr.Rolled rolled) {
            return rolled(rolled.dice(), scope);
        } else if (expression instanceof Expr.RolledPool rolled) {
            number(rolled.count(), scope);
            return Type.holding(Sort.POOL, rolled(rolled.dice(), scope));
        } else if (expression instanceof Expr.Listed list) {
            return Type.listOf(anyOf(list.items(), scope));
        } else if (expression instanceof Expr.Mapped map) {
            anyOf(map.keys(), scope);
            return Type.holding(Sort.MAP, anyOf(map.values(), scope));
        } else if (expression instanceof Expr.Selection selection) {
            return selection(selection, scope);
        }
        return expression instanceof Expr.Truth
                ? Type.TRUTH
                : expression instanceof Expr.Dice
                        ? Type.DICE
                        : expression instanceof Expr.None ? Type.NONE : Type.UNKNOWN;
    }

    Type condition(Expr expression, Scope<Type> scope) {
        Type type = check(expression, scope);
        if (type.is(Sort.DICE)) {
            notNumber(expression, type);
        } else if (expression instanceof Expr.Word word) {
            checker.complain(
                    word.at(),
                    "a word alone always holds. Compare it, as in `x == \"" + word.text()
                            + "\"`, or write `x in [...]`.");
        }
        return Type.TRUTH;
    }

    Type number(Expr expression, Scope<Type> scope) {
        return requireNumber(expression, check(expression, scope));
    }

    Type requireNumber(Expr expression, Type type) {
        if (!type.isNumeric() && !type.is(Sort.UNKNOWN, Sort.NONE)) {
            notNumber(expression, type);
        }
        return type.isNumeric() && !type.is(Sort.TRUTH) ? type : type.is(Sort.TRUTH) ? Type.NUMBER : Type.UNKNOWN;
    }

    Type items(Expr expression, Scope<Type> scope) {
        return requireItems(expression, check(expression, scope));
    }

    Type requireItems(Expr expression, Type type) {
        if (type.is(Sort.GROUP)) {
            checker.names.anyOf(type, expression.at());
        } else if (!type.hasItems() && !type.is(Sort.UNKNOWN, Sort.NONE, Sort.MAP)) {
            String mend = switch (type.sort()) {
                case SIDE -> " Write `.standing` or `.members` after it.";
                case DICE -> " For a pool, write `roll 3 of d6`.";
                case NUMBER ->
                    expression instanceof Expr.Rolled
                            ? " `roll 3d6` is added up already; `roll 3 of d6` is a pool."
                            : " To count, write `1..n`.";
                case TRUTH -> " To keep the items that meet a condition, write `x in XS where CONDITION`.";
                default -> "";
            };
            checker.complain(expression.at(), "this needs a list or a pool, not " + type.sort().noun + "." + mend);
        }
        return type;
    }

    /** The scope in which a selection's parts are read. */
    Scope<Type> enter(Expr.Selection selection, Type source, Scope<Type> scope) {
        Scope<Type> inner = checker.bind(scope, selection.item(), source.each());
        selection.where().ifPresent(where -> condition(where, inner));
        selection.order().forEach(key -> number(key.key(), inner));
        return inner;
    }

    Type itemAt(Expr.Index index, Type owner, Scope<Type> scope) {
        Type position = check(index.index(), scope);
        if (owner.hasItems()
                && index.index() instanceof Expr.Numeral numeral
                && numeral.number().signum() <= 0) {
            checker.complain(
                    numeral.at(),
                    numeral.number().signum() == 0
                            ? "lists start at 1. Write `[1]` for the first item."
                            : "lists count only forwards, from 1. For the last item, write `last(...)`.");
        }
        if (position.is(Sort.DICE) && !owner.is(Sort.MAP)) {
            notNumber(index.index(), position);
        }
        if (owner.is(Sort.GROUP)) {
            return checker.names.anyOf(owner, index.at());
        }
        return requireItems(index.owner(), owner).item().orElse(Type.UNKNOWN);
    }

    /** Reports a typed word that the other side can never be. */
    void checkWord(Type other, Expr typed) {
        List<String> words = (other.hasItems() ? other.each() : other).words();
        for (Expr part : typed instanceof Expr.Listed list ? list.items() : List.of(typed)) {
            if (part instanceof Expr.Word word
                    && !words.isEmpty()
                    && words.stream().map(Words::key).noneMatch(Words.key(word.text())::equals)) {
                checker.complain(
                        word.at(),
                        "this is never " + Words.quoted(word.text()) + ". "
                                + Words.nearest(word.text(), words)
                                        .map(near -> "Did you mean \"" + near + "\"?")
                                        .orElse("It is one of " + Words.listed(words) + "."));
            }
        }
    }

    private Type anyOf(List<Expr> items, Scope<Type> scope) {
        return items.stream().map(item -> check(item, scope)).reduce(Type::or).orElse(Type.UNKNOWN);
    }

    private Type rolled(Expr dice, Scope<Type> scope) {
        Type type = check(dice, scope);
        if (!type.is(Sort.DICE, Sort.UNKNOWN, Sort.NONE)) {
            checker.complain(
                    dice.at(),
                    "`roll` needs dice, such as `d6`, not " + type.sort().noun + "."
                            + (type.isNumeric()
                                    ? " For several, write `roll 3d6`, or `roll n of d6` for a pool."
                                    : ""));
        }
        return Type.NUMBER;
    }

    private Type selection(Expr.Selection selection, Scope<Type> scope) {
        Type source = items(selection.source(), scope);
        Scope<Type> inner = enter(selection, source, scope);
        boolean pool = source.is(Sort.POOL)
                && selection.lead().isEmpty()
                && selection.order().isEmpty();
        return Type.holding(
                pool ? Sort.POOL : Sort.LIST,
                selection.lead().map(lead -> check(lead, inner)).orElse(source.each()));
    }

    private Type binary(Expr.Binary binary, Scope<Type> scope) {
        Operator operator = binary.operator();
        if (operator == Operator.AND || operator == Operator.OR) {
            condition(binary.left(), scope);
            return condition(binary.right(), scope);
        }
        Type left = check(binary.left(), scope);
        Type right = check(binary.right(), scope);
        if (operator == Operator.IN || operator == Operator.EQUAL || operator == Operator.UNEQUAL) {
            checkWord(left, binary.right());
            checkWord(right, binary.left());
            checkAlike(
                    binary,
                    left,
                    operator == Operator.IN
                            ? requireItems(binary.right(), right).each()
                            : right);
            return Type.TRUTH;
        }
        if ((operator == Operator.PLUS || operator == Operator.MINUS)
                && (left.hasItems() || (left.is(Sort.UNKNOWN) && !right.is(Sort.DICE)))) {
            if (left.is(Sort.POOL) && right.is(Sort.DICE) && left.each().isNumeric()) {
                notNumber(binary.right(), right);
            }
            return left.hasItems()
                    ? left.or(
                            right.hasItems()
                                    ? Type.holding(left.sort(), right.each())
                                    : Type.holding(left.sort(), right))
                    : Type.UNKNOWN;
        }
        Type a = requireNumber(binary.left(), left);
        Type b = requireNumber(binary.right(), right);
        if (operator == Operator.RANGE) {
            return Type.listOf(Type.NUMBER);
        }
        return operator.compares()
                ? Type.TRUTH
                : operator == Operator.OVER || a.is(Sort.FRACTION) || b.is(Sort.FRACTION) ? Type.FRACTION : Type.NUMBER;
    }

    private void checkAlike(Expr.Binary test, Type left, Type right) {
        if (left.isNumeric() && !right.isNumeric()) {
            requireNumber(test.right(), right);
        } else if (right.isNumeric()) {
            requireNumber(test.left(), left);
        } else if (left.is(Sort.CHARACTER, Sort.SIDE) && right.is(Sort.CHARACTER, Sort.SIDE) && !left.equals(right)) {
            checker.complain(test.at(), "a character is never a side. Write `.side` after the character.");
        }
    }

    private void notNumber(Expr expression, Type type) {
        String typed = expression instanceof Expr.Dice dice ? dice.roll().text() : typed(expression);
        String cause = switch (type.sort()) {
            case DICE ->
                Words.quoted(typed) + " is dice, which give a number only when they are rolled. Write `roll " + typed
                        + "`.";
            case LIST, POOL ->
                "this needs a number, not " + type.sort().noun
                        + ". Add it up with `sum(...)`, or take its `count(...)`, `max(...)` or `first(...)`.";
            case CHARACTER, SIDE, ROW, GROUP ->
                "this needs a number, not " + type.sort().noun + ". Name one of its fields after a dot.";
            default -> "this needs a number, not " + type.sort().noun + ".";
        };
        checker.complain(expression.at(), cause);
    }

    private static String typed(Expr expression) {
        return expression instanceof Expr.Member member
                ? typed(member.owner()) + "." + member.name().text()
                : expression instanceof Expr.Name name ? name.text() : "...";
    }
}
