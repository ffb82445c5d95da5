package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.language.StrategyLine;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Checks names and kinds. A rule is checked once for each set of kinds that it is called with, so that its parameters
 * need no declared kind. What the text cannot show is left for the writer to find.
 */
public final class Checker {
    private static final int MOST_VERSIONS = 16;
    private static final int DEEPEST_CALL = 48;

    final Rulebook book;
    final Analysis analysis;
    final ExpressionChecker expressions = new ExpressionChecker(this);
    final NameChecker names = new NameChecker(this);

    private final Mistakes mistakes;
    private final boolean records;
    private final IdentityHashMap<Decl, Map<List<Type>, Type>> results = new IdentityHashMap<>();
    private final List<Decl> calling = new ArrayList<>();

    private Checker(Analysis analysis, Mistakes mistakes, boolean records) {
        this.book = analysis.book();
        this.analysis = analysis;
        this.mistakes = mistakes;
        this.records = records;
    }

    public static Analysis check(Rulebook book, Mistakes mistakes) {
        Checker checker = new Checker(new Analysis(book), mistakes, true);
        try {
            if (book.isWhole()) {
                new DeclarationChecker(checker).checkAll();
            }
        } catch (StackOverflowError tooDeep) {
            checker.complain(
                    book.start(),
                    "the rules and formulas of this game nest too deep to follow. Let fewer of them use one another.");
        }
        return checker.analysis;
    }

    /**
     * Checks a scenario's line for a decision of sound rules, and gives the fields and rules that it reads.
     *
     * @param numbers the scenario's own names for numbers, as typed
     */
    public static Set<Decl> checkLine(
            Analysis sound,
            Decl.Decision decision,
            StrategyLine line,
            List<String> numbers,
            Predicate<String> isWord,
            Mistakes mistakes) {
        Analysis scratch = new Analysis(sound.book());
        scratch.types.putAll(sound.types);
        Checker checker = new Checker(scratch, mistakes, false);
        checker.names.allow(numbers);
        new LineChecker(checker, sound).check(decision, line, isWord);
        return scratch.used;
    }

    /** Checks statements that belong to no declaration of these sound rules. */
    public static void checkCalculation(Analysis sound, Decl.Study calculation, Mistakes mistakes) {
        Analysis scratch = new Analysis(sound.book());
        scratch.types.putAll(sound.types);
        new StatementChecker(new Checker(scratch, mistakes, false)).body(calculation.body(), Scope.of(calculation));
    }

    void complain(Place at, String cause) {
        mistakes.add(at.mistake(cause));
    }

    Mistakes mistakes() {
        return mistakes;
    }

    /** Refuses an expression that does more than this place allows. */
    void requireOnly(Set<Effects.Effect> allowed, Expr expression, Scope<Type> scope, String place) {
        Set<Effects.Effect> effects = EnumSet.copyOf(analysis.effects().of(expression, scope.within()));
        effects.removeAll(allowed);
        if (effects.contains(Effects.Effect.CHANGES) || effects.contains(Effects.Effect.DECIDES)) {
            complain(expression.at(), place + " cannot change or decide anything, and this calls a rule that does.");
        } else if (!effects.isEmpty()) {
            complain(
                    expression.at(),
                    place + " cannot roll dice. Ask for `odds(...)` or `average(...)` of the roll"
                            + (allowed.isEmpty() ? "." : ", or use `chance(...)`."));
        }
    }

    /** The kind that a rule, a decision or a replaced field gives for arguments of these kinds. */
    Type call(Decl callee, List<Type> arguments, Expr.Name call) {
        if (callee instanceof Decl.Field field) {
            return typeOf(field, call.at());
        }
        List<Expr.Name> parameters =
                callee instanceof Decl.Rule rule ? rule.parameters() : ((Decl.Decision) callee).parameters();
        analysis.used.add(callee);
        if (parameters.size() != arguments.size()) {
            String usage =
                    parameters.stream().map(Expr.Name::text).collect(Collectors.joining(", ", call.text() + "(", ")"));
            complain(
                    call.at(),
                    Words.quoted(usage) + " takes " + parameters.size() + ", but is given " + arguments.size() + ".");
            return Type.UNKNOWN;
        }
        return checkBody(callee, parameters, arguments, call);
    }

    Type checkBody(Decl callee, List<Expr.Name> parameters, List<Type> given, Expr.Name call) {
        if (isBeingChecked(callee)) {
            complain(
                    call.at(),
                    Words.quoted(call.text())
                            + " calls itself, directly or by way of other rules. Use a `while` loop to play something again.");
            return Type.UNKNOWN;
        }
        if (calling.size() == DEEPEST_CALL) {
            complain(call.at(), "rules call one another more than " + DEEPEST_CALL + " deep here, which is the limit.");
            return Type.UNKNOWN;
        }
        Map<List<Type>, Type> versions = results.computeIfAbsent(callee, unused -> new HashMap<>());
        List<Type> arguments =
                versions.size() < MOST_VERSIONS ? given : Collections.nCopies(given.size(), Type.UNKNOWN);
        Type known = versions.get(arguments);
        if (known == null) {
            calling.add(callee);
            Scope<Type> scope = Scope.of(callee);
            for (int i = 0; i < parameters.size(); i++) {
                scope = bind(
                        scope,
                        parameters.get(i),
                        i == 0 && callee instanceof Decl.Decision ? decider(arguments.get(0), call) : arguments.get(i));
            }
            known = callee instanceof Decl.Decision decision
                    ? decision(decision, scope)
                    : new StatementChecker(this).body(((Decl.Rule) callee).body(), scope);
            calling.remove(calling.size() - 1);
            versions.put(arguments, known);
        }
        return known;
    }

    boolean isChecked(Decl callee) {
        return results.containsKey(callee);
    }

    Scope<Type> bind(Scope<Type> scope, Expr.Name name, Type type) {
        return scope.with(
                name, analysis.effects().assignedIn(scope.within()).contains(name.key()) ? type.loosened() : type);
    }

    /** A field's kind, from its default and from what a scenario may write. */
    Type typeOf(Decl.Field field, Place readAt) {
        Type known = analysis.types.get(field);
        if (known != null) {
            return known;
        }
        if (isBeingChecked(field) || calling.size() == DEEPEST_CALL) {
            complain(
                    readAt,
                    Words.quoted(field.name().text())
                            + (isBeingChecked(field)
                                    ? " is worked out from itself, directly or by way of others."
                                    : " is read by way of more than " + DEEPEST_CALL
                                            + " other fields and rules, which is the limit."));
            return Type.UNKNOWN;
        }
        calling.add(field);
        Type type = new DeclarationChecker(this).field(field);
        calling.remove(calling.size() - 1);
        analysis.types.put(field, type);
        return type;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isBeingChecked(Decl declaration) {
        return calling.stream().anyMatch(caller -> caller == declaration);
    }

    private Type decider(Type given, Expr.Name call) {
        if (!given.is(Sort.CHARACTER, Sort.UNKNOWN)) {
            complain(
                    call.at(),
                    "a decision's first argument is the character who decides, not " + given.sort().noun + "."
                            + (given.is(Sort.SIDE) ? " Write `.leader` after it." : ""));
        }
        return Type.CHARACTER;
    }

    private Type decision(Decl.Decision decision, Scope<Type> parameters) {
        Scope<Type> scope = parameters;
        Set<Effects.Effect> luck = Set.of(Effects.Effect.ROLLS, Effects.Effect.GAMBLES);
        for (Stmt.Let let : decision.lets()) {
            scope = bind(scope, let.name(), expressions.check(let.value(), scope));
        }
        if (records) {
            analysis.decisionScopes.putIfAbsent(decision.name().key(), scope);
        }
        Type answer = Type.NONE;
        Set<String> seen = new HashSet<>();
        for (Decl.Option option : decision.options()) {
            if (!seen.add(option.name().key())) {
                complain(
                        option.name().at(),
                        "this decision already has an option "
                                + Words.quoted(option.name().text()) + ".");
            }
            Scope<Type> inner = scope;
            if (option.items().isPresent()) {
                Expr.Selection items = option.items().get();
                Type item = expressions.check(items, scope).each();
                analysis.items.putIfAbsent(option, item);
                inner = bind(scope, items.item(), item);
                requireOnly(luck, items, scope, "an option's items");
            }
            if (option.condition().isPresent()) {
                expressions.condition(option.condition().get(), inner);
                requireOnly(luck, option.condition().get(), scope, "an option's `if`");
            }
            Type returned = new StatementChecker(this).body(option.body(), inner);
            boolean named = option.body().isEmpty()
                    || !(option.body().get(option.body().size() - 1) instanceof Stmt.Return last
                            && last.value().isPresent());
            answer = answer.or(returned)
                    .or(named ? Type.words(List.of(option.name().text())) : Type.NONE);
        }
        if (decision.options().isEmpty() && mistakes.count() == 0) {
            complain(decision.name().at(), "a decision needs at least one `option`.");
        }
        return answer;
    }
}
