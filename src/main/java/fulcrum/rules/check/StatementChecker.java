package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.Stmt;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks the statements of one rule or option. */
final class StatementChecker {
    private final Checker checker;
    private final ExpressionChecker expressions;
    private Type returned = Type.NONE;
    private int loops;

    StatementChecker(Checker checker) {
        this.checker = checker;
        this.expressions = checker.expressions;
    }

    /** The kind of what it returns. */
    Type body(List<Stmt> statements, Scope<Type> scope) {
        block(statements, scope);
        return returned;
    }

    private void block(List<Stmt> statements, Scope<Type> outer) {
        Scope<Type> scope = outer;
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Let let) {
                scope = checker.bind(scope, let.name(), expressions.check(let.value(), scope));
            } else {
                check(statement, scope);
            }
        }
    }

    private void check(Stmt statement, Scope<Type> scope) {
        if (statement instanceof Stmt.Assign assign) {
            assign(assign, scope);
        } else if (statement instanceof Stmt.If choice) {
            expressions.condition(choice.condition(), scope);
            block(choice.then(), scope);
            block(choice.otherwise(), scope);
        } else if (statement instanceof Stmt.While loop) {
            expressions.condition(loop.condition(), scope);
            loop(loop, scope);
        } else if (statement instanceof Stmt.Repeat loop) {
            expressions.number(loop.times(), scope);
            loop(loop, scope);
        } else if (statement instanceof Stmt.For loop) {
            Scope<Type> inner = expressions.enter(
                    loop.items(), expressions.items(loop.items().source(), scope), scope);
            loop.going().ifPresent(going -> expressions.condition(going, inner));
            loop(loop, inner);
        } else if (statement instanceof Stmt.Break && loops == 0) {
            checker.complain(
                    statement.at(),
                    "`break` leaves a loop, and this is in none. `return` leaves a rule, and `end` the conflict.");
        } else if (statement instanceof Stmt.Return result) {
            returned = returned.or(
                    result.value().map(value -> expressions.check(value, scope)).orElse(Type.NONE));
        } else if (statement instanceof Stmt.Award award) {
            Type who = expressions.check(award.who(), scope);
            if (!(who.hasItems() ? who.each() : who).is(Sort.CHARACTER, Sort.SIDE, Sort.UNKNOWN, Sort.NONE)) {
                checker.complain(
                        award.who().at(),
                        "a result goes to a side, a character or a list of those, not " + who.sort().noun + ".");
            }
        } else if (statement instanceof Stmt.Track track) {
            Type type = expressions.check(track.value(), scope);
            expressions.requireNumber(track.value(), type);
            checker.analysis.tracked.merge(
                    track.name().key(),
                    new Analysis.Tracked(track.name(), type.isNumeric() ? type : Type.NUMBER),
                    (first, more) ->
                            new Analysis.Tracked(first.name(), first.type().or(more.type())));
        } else if (statement instanceof Stmt.Secretly secret) {
            secretly(secret, scope);
        } else if (statement instanceof Stmt.Require require) {
            expressions.condition(require.condition(), scope);
        } else {
            statement.expressions().forEach(part -> expressions.check(part, scope));
            checkUse(statement, scope);
        }
    }

    private void checkUse(Stmt statement, Scope<Type> scope) {
        if (statement instanceof Stmt.Say || statement instanceof Stmt.Plot) {
            String place = statement instanceof Stmt.Say ? "`say`" : "`plot`";
            statement.expressions().forEach(part -> checker.requireOnly(Set.of(), part, scope, place));
        } else if (statement instanceof Stmt.Do call) {
            String key = call.call().name().key();
            if (checker.book.callee(key, scope.within()).isEmpty()
                    && Builtins.FUNCTIONS.containsKey(key)
                    && !key.equals("draw")
                    && !key.equals(Builtins.IN_CONFLICTS)) {
                checker.complain(
                        call.at(),
                        Words.quoted(key)
                                + " changes nothing, and gives a value that this line drops. Keep it, as in `x = " + key
                                + "(...)`, or `return` it.");
            }
        }
    }

    private void loop(Stmt loop, Scope<Type> scope) {
        loops++;
        block(loop.inner(), scope);
        loops--;
    }

    private void assign(Stmt.Assign assign, Scope<Type> scope) {
        Type target = checker.names.target(assign.target(), scope);
        Type value = expressions.check(assign.value(), scope);
        expressions.checkWord(target, assign.value());
        if (target.is(Sort.GROUP)) {
            checker.complain(assign.target().at(), "a group cannot be set as a whole. Set one of its fields.");
        } else if (target.isNumeric() && (assign.change() != Stmt.Change.SET || !value.is(Sort.WORD))) {
            expressions.requireNumber(assign.value(), value);
        }
        if (value.is(Sort.FRACTION)
                && assign.value() instanceof Expr.Binary division
                && division.operator() == Operator.OVER) {
            checker.complain(
                    division.at(),
                    "what changes in play must be whole, and this can be a fraction. Round it, with `floor(...)`, `ceil(...)` or `round(...)`.");
        }
    }

    private void secretly(Stmt.Secretly secret, Scope<Type> scope) {
        block(secret.inner(), scope);
        Stmt.all(secret.inner())
                .filter(inner -> !(inner instanceof Stmt.For || inner instanceof Stmt.If))
                .forEach(inner -> {
                    Optional<Decl> callee =
                            inner instanceof Stmt.Assign assign && assign.value() instanceof Expr.Call call
                                    ? checker.book.callee(call.name().key(), scope.within())
                                    : Optional.empty();
                    if (!(callee.orElse(null) instanceof Decl.Decision decision)) {
                        checker.complain(
                                inner.at(),
                                "inside `secretly`, each line sets something to a decision's answer, as in `c.bid = stake(c)`.");
                        return;
                    }
                    decision.options().stream()
                            .flatMap(option -> Stmt.all(option.body()))
                            .filter(line -> !(line instanceof Stmt.Return
                                    || line instanceof Stmt.Say
                                    || line instanceof Stmt.If
                                    || line instanceof Stmt.Let))
                            .forEach(
                                    line -> checker.complain(
                                            line.at(),
                                            "this decision is taken `secretly`, so its options may only `return` an answer. Act on it after that block."));
                });
    }
}
