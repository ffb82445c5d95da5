package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an expression or a rule can do besides giving a value, as its text shows. */
public final class Effects {
    public enum Effect {
        /** It rolls or draws. */
        ROLLS,
        /** It uses {@code chance} or {@code random}, which a strategy may. */
        GAMBLES,
        /** It sets a field or a result, tracks a value, or ends the conflict. */
        CHANGES,
        DECIDES
    }

    private final Rulebook book;
    private final IdentityHashMap<Decl, Set<Effect>> known = new IdentityHashMap<>();
    private final IdentityHashMap<Decl, Set<String>> assigned = new IdentityHashMap<>();
    private final IdentityHashMap<Stmt, Set<String>> assignedInLoops = new IdentityHashMap<>();

    private final Map<String, Set<Effect>> ofNames = new HashMap<>();

    Effects(Rulebook book) {
        this.book = book;
    }

    /** The name that setting this sets, or one of whose items it does; empty for a field after a dot. */
    public static Optional<String> variableOf(Expr target) {
        return target instanceof Expr.Index index
                ? variableOf(index.owner())
                : Optional.ofNullable(target instanceof Expr.Name name ? name.key() : null);
    }

    /** All its statements, with the lines of a decision's options as if they were some. */
    public static List<Stmt> statementsOf(@Nullable Decl declaration) {
        if (declaration instanceof Decl.Decision decision) {
            List<Stmt> all = new ArrayList<>(decision.lets());
            for (Decl.Option option : decision.options()) {
                Stream.concat(option.items().stream(), option.condition().stream())
                        .forEach(part -> all.add(new Stmt.Return(part.at(), Optional.of(part))));
                all.addAll(option.body());
            }
            return all;
        } else if (declaration instanceof Decl.Field field) {
            return List.of(new Stmt.Return(field.name().at(), field.value()));
        }
        return declaration instanceof Decl.Rule rule
                ? rule.body()
                : declaration instanceof Decl.Study study ? study.body() : List.of();
    }

    /** The names that are set somewhere in it, and so cannot simply stand for their first values. */
    public synchronized Set<String> assignedIn(@Nullable Decl declaration) {
        return assigned.computeIfAbsent(declaration, unused -> assignedIn(statementsOf(declaration)));
    }

    public synchronized Set<String> assignedInLoop(Stmt loop) {
        return assignedInLoops.computeIfAbsent(loop, unused -> assignedIn(List.of(loop)));
    }

    private static Set<String> assignedIn(List<Stmt> statements) {
        return targets(statements)
                .flatMap(target -> variableOf(target).stream())
                .collect(Collectors.toSet());
    }

    /** Whether reading it twice, or not at all, makes no difference. */
    public synchronized boolean isPlain(Expr expression, @Nullable Decl within) {
        return of(expression, within).isEmpty();
    }

    public synchronized Set<Effect> of(Expr expression, @Nullable Decl within) {
        Set<Effect> effects = EnumSet.noneOf(Effect.class);
        expression.children().forEach(child -> effects.addAll(of(child, within)));
        if (expression instanceof Expr.Rolled || expression instanceof Expr.RolledPool) {
            effects.add(Effect.ROLLS);
        } else if (expression instanceof Expr.Name name) {
            effects.addAll(ofFormulas(name.key()));
        } else if (expression instanceof Expr.Member member) {
            effects.addAll(ofFormulas(member.name().key()));
        } else if (expression instanceof Expr.Call call) {
            Optional<Decl> callee = book.callee(call.name().key(), within);
            callee.ifPresent(called -> effects.addAll(of(called)));
            switch (callee.isPresent() ? "" : call.name().key()) {
                case "chance", "random" -> effects.add(Effect.GAMBLES);
                case "shuffled", "draw" -> effects.add(Effect.ROLLS);
                case "odds", "average" -> effects.removeAll(Set.of(Effect.ROLLS, Effect.GAMBLES));
                default -> {}
            }
        }
        return effects;
    }

    private Set<Effect> ofFormulas(String key) {
        Set<Effect> effects = ofNames.get(key);
        if (effects == null) {
            effects = findOfFormulas(key);
            ofNames.put(key, effects);
        }
        return effects;
    }

    private Set<Effect> findOfFormulas(String key) {
        return book.owners()
                .flatMap(fields -> fields.fitting(key).stream().flatMap(whole -> fields.find(whole).stream()))
                .filter(field -> field.role() == Role.MEANS)
                .flatMap(field -> of(field).stream())
                .collect(Collectors.toSet());
    }

    private Set<Effect> of(Decl declaration) {
        Set<Effect> effects = known.get(declaration);
        if (effects != null) {
            return effects;
        }
        // Entered first, so that a rule which calls itself is refused rather than followed for ever.
        Set<Effect> found = EnumSet.noneOf(Effect.class);
        known.put(declaration, found);
        List<Stmt> body = statementsOf(declaration);
        Stmt.all(body)
                .flatMap(statement -> statement.expressions().stream())
                .forEach(part -> found.addAll(of(part, declaration)));
        Set<String> own = variablesOf(declaration);
        if (targets(body)
                        .anyMatch(target ->
                                variableOf(target).filter(own::contains).isEmpty())
                || Stmt.all(body)
                        .anyMatch(statement -> statement instanceof Stmt.Award
                                || statement instanceof Stmt.Track
                                || statement instanceof Stmt.End)) {
            found.add(Effect.CHANGES);
        }
        if (declaration instanceof Decl.Decision) {
            found.add(Effect.DECIDES);
        }
        return found;
    }

    private static Set<String> variablesOf(Decl declaration) {
        Stream<Expr.Name> parameters =
                declaration instanceof Decl.Rule rule ? rule.parameters().stream() : Stream.empty();
        Stream<Expr.Name> declared = Stmt.all(statementsOf(declaration))
                .flatMap(statement -> Stream.ofNullable(
                        statement instanceof Stmt.Let let
                                ? let.name()
                                : statement instanceof Stmt.For loop
                                        ? loop.items().item()
                                        : null));
        return Stream.concat(parameters, declared).map(Expr.Name::key).collect(Collectors.toSet());
    }

    /** What these statements set, or draw from. */
    static Stream<Expr> targets(List<Stmt> body) {
        return Stream.concat(
                Stmt.all(body)
                        .flatMap(statement ->
                                Stream.ofNullable(statement instanceof Stmt.Assign assign ? assign.target() : null)),
                Stmt.expressionsIn(body)
                        .flatMap(part -> part instanceof Expr.Call call
                                        && call.name().key().equals("draw")
                                ? call.arguments().stream()
                                : Stream.empty()));
    }
}
