package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Habits;
import fulcrum.language.Stmt;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one call of a rule, a decision or a function. */
record CallChecker(Checker checker, Expr.Call call, Scope<Type> scope) {
    Type check() {
        String key = call.name().key();
        Optional<Decl> callee = checker.book.callee(key, scope.within());
        if (callee.isPresent()) {
            return checker.call(
                    callee.get(), call.arguments().stream().map(this::typeOf).toList(), call.name());
        }
        Builtins.Signature signature = Builtins.FUNCTIONS.get(key);
        if (signature == null) {
            checker.complain(call.at(), unknown(key));
            return Type.UNKNOWN;
        }
        if (call.arguments().size() < signature.fewest() || call.arguments().size() > signature.most()) {
            checker.complain(
                    call.at(),
                    "write it as " + Words.quoted(signature.usage()) + "."
                            + (call.arguments().size() > 1 && signature.usage().endsWith("(xs)")
                                    ? " Put several items in square brackets."
                                    : call.arguments().size() == 2
                                                    && call.arguments().stream()
                                                            .allMatch(Expr.Numeral.class::isInstance)
                                            ? " Write decimals with a point, not a comma."
                                            : ""));
            return Type.UNKNOWN;
        }
        return function(key, call.arguments().get(0));
    }

    private Type function(String key, Expr first) {
        ExpressionChecker expressions = checker.expressions;
        return switch (key) {
            case "count" -> giving(Type.NUMBER, expressions.items(first, scope));
            case "any", "all" -> test(key, first);
            case "sum" -> total(first, expressions.items(first, scope));
            case "min", "max" -> extreme(first);
            case "first", "last", "random" -> expressions.items(first, scope).each();
            case "floor", "ceil", "round" -> giving(Type.NUMBER, expressions.number(first, scope));
            case "abs" -> expressions.number(first, scope);
            case "faces" -> giving(Type.listOf(Type.NUMBER), typeOf(first));
            case "highest", "lowest" ->
                giving(poolOf(first), expressions.number(call.arguments().get(1), scope));
            case "pool" -> poolOf(first);
            case "subsets" -> Type.listOf(poolOf(first));
            case "shuffled" -> Type.listOf(expressions.items(first, scope).each());
            case "chance" -> chance(first);
            case "draw" -> giving(expressions.items(first, scope).each(), checker.names.target(first, scope));
            case "starting" -> starting(first);
            case "given" -> giving(Type.TRUTH, starting(first));
            case "distinct" -> Type.listOf(expressions.items(first, scope).each());
            case Builtins.IN_CONFLICTS -> {
                Type each = typeOf(first);
                yield Type.listOf(each.hasItems() ? each.each() : each);
            }
            case Builtins.EXPLODING -> afterArguments(Type.DICE);
            case "bounded", "allowed" -> afterArguments(Type.TRUTH);
            case "picks" -> afterArguments(Type.listOf(Type.WORD));
            case "text", "joined", "nearest", "unknown" -> afterArguments(Type.WORD);
            default -> {
                checker.requireOnly(
                        Set.of(Effects.Effect.ROLLS, Effects.Effect.GAMBLES), first, scope, Words.quoted(key));
                if (Effects.targets(List.of(new Stmt.Do(call.at(), call)))
                        .findAny()
                        .isPresent()) {
                    checker.complain(
                            first.at(), Words.quoted(key) + " cannot change anything, and `draw` does. Use `random`.");
                }
                yield giving(
                        Type.FRACTION,
                        key.equals("odds") ? expressions.condition(first, scope) : expressions.number(first, scope));
            }
        };
    }

    /** The first kind, once the second has been checked. */
    private static Type giving(Type result, Type unused) {
        return result;
    }

    private Type afterArguments(Type result) {
        call.arguments().forEach(this::typeOf);
        return result;
    }

    private Type typeOf(Expr argument) {
        return checker.expressions.check(argument, scope);
    }

    private Type poolOf(Expr items) {
        Type each = checker.expressions.items(items, scope).each();
        return Type.holding(Sort.POOL, each.is(Sort.WORD) ? Type.UNKNOWN : each);
    }

    private Type test(String key, Expr items) {
        if (key.equals("all")
                && items instanceof Expr.Selection selection
                && selection.lead().isEmpty()
                && selection.where().isPresent()) {
            checker.complain(
                    call.at(),
                    "`where` only leaves items out, so this would always hold. Write `all(CONDITION for "
                            + selection.item().text() + " in ...)`.");
        }
        return giving(Type.TRUTH, checker.expressions.items(items, scope));
    }

    private Type total(Expr items, Type type) {
        if (type.is(Sort.GROUP)) {
            checker.complain(
                    items.at(), "a group is read as its names. For their values, write `c.group[x] for x in c.group`.");
            return Type.UNKNOWN;
        }
        return checker.expressions.requireNumber(items, type.each());
    }

    private Type extreme(Expr first) {
        if (call.arguments().size() > 1) {
            return call.arguments().stream()
                    .map(argument -> checker.expressions.number(argument, scope))
                    .reduce(Type::or)
                    .orElseThrow();
        }
        Type type = typeOf(first);
        if (type.hasItems() && type.each().is(Sort.CHARACTER, Sort.SIDE, Sort.ROW)) {
            checker.complain(
                    call.at(),
                    Words.quoted(call.name().text()) + " gives a number. For the item that has the most or the least,"
                            + " write `first(x in XS by highest KEY)`, or `by lowest`.");
            return Type.UNKNOWN;
        }
        return type.is(Sort.DICE) ? Type.NUMBER : total(first, checker.expressions.requireItems(first, type));
    }

    private Type chance(Expr odds) {
        if (odds instanceof Expr.Numeral numeral
                && (numeral.number().signum() < 0 || numeral.number().compareTo(BigDecimal.ONE) > 0)) {
            checker.complain(odds.at(), "`chance` takes a number from 0 to 1, such as 0.4 or 40%.");
        }
        return giving(Type.TRUTH, checker.expressions.number(odds, scope));
    }

    private Type starting(Expr field) {
        if (!(field instanceof Expr.Member
                || field instanceof Expr.Index
                || (field instanceof Expr.Name name
                        && scope.variable(name.key()).isEmpty()))) {
            checker.complain(
                    field.at(),
                    Words.quoted(call.name().key()) + " takes a field, as in `"
                            + call.name().key() + "(c.hp)`.");
        }
        return typeOf(field);
    }

    private String unknown(String key) {
        if (key.equals(Builtins.ORIGINAL)) {
            return "`original` calls what this replaces, and no file that this one extends has anything of that name.";
        }
        Rulebook book = checker.book;
        List<String> known = Stream.of(
                        book.rules().values().stream()
                                .filter(rule -> !rule.name().key().endsWith(":"))
                                .map(rule -> rule.name().text()),
                        book.decisions().values().stream()
                                .map(decision -> decision.name().text()),
                        Builtins.FUNCTIONS.keySet().stream().sorted())
                .flatMap(names -> names)
                .toList();
        return Habits.forFunction(key)
                .map(mend -> "there is no " + Words.quoted(call.name().text()) + ". " + mend)
                .orElse(Words.unknown("rule or function", call.name().text(), known));
    }
}
