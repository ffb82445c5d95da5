package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What checking finds out about sound rules. Nothing changes it once they are checked. */
public final class Analysis {
    final IdentityHashMap<Decl.Field, Type> types = new IdentityHashMap<>();
    final Set<Decl> changed = Collections.newSetFromMap(new IdentityHashMap<>());
    final Set<Decl> used = Collections.newSetFromMap(new IdentityHashMap<>());
    final Map<String, Tracked> tracked = new LinkedHashMap<>();
    final Map<String, Scope<Type>> decisionScopes = new HashMap<>();
    final IdentityHashMap<Decl.Option, Type> items = new IdentityHashMap<>();
    final IdentityHashMap<Decl.Study, Type> studied = new IdentityHashMap<>();
    final Set<String> builtinsSet = new HashSet<>();

    private final Rulebook book;
    private final Effects effects;

    /** A name that {@code track} notes values under. */
    public record Tracked(Expr.Name name, Type type) {}

    Analysis(Rulebook book) {
        this.book = book;
        this.effects = new Effects(book);
    }

    public Rulebook book() {
        return book;
    }

    public Effects effects() {
        return effects;
    }

    public Type typeOf(Decl.Field field) {
        return types.getOrDefault(field, Type.UNKNOWN);
    }

    public Type typeOf(Decl.Study study) {
        return studied.getOrDefault(study, Type.UNKNOWN);
    }

    /** The kind of an option's items. */
    public Type itemOf(Decl.Option option) {
        return items.getOrDefault(option, Type.UNKNOWN);
    }

    /** Whether some rule sets it. */
    public boolean isChanged(Decl.Field field) {
        return changed.contains(field);
    }

    /** Whether anything reads the field, or calls the rule or decision. */
    public boolean isUsed(Decl declaration) {
        return used.contains(declaration);
    }

    /** Whether some rule sets {@code removed} or {@code result} for a character. */
    public boolean sets(String builtin) {
        return builtinsSet.contains(builtin);
    }

    public boolean canRemove() {
        return sets(Builtins.REMOVED)
                || book.fields(Owner.CHARACTER).find(Builtins.REMOVED).isPresent();
    }

    public Collection<Tracked> tracked() {
        return Collections.unmodifiableCollection(tracked.values());
    }

    /** The kinds of a decision's parameters and {@code let}s, by their names as typed, in the order declared. */
    public Map<String, Type> variablesOf(Decl.Decision decision) {
        Map<String, Type> variables = new LinkedHashMap<>();
        List<Scope.Binding<Type>> bindings = scopeOf(decision).bindings();
        for (int i = bindings.size() - 1; i >= 0; i--) {
            variables.put(bindings.get(i).text(), bindings.get(i).value());
        }
        return variables;
    }

    Scope<Type> scopeOf(Decl.Decision decision) {
        return decisionScopes.getOrDefault(decision.name().key(), Scope.of(decision));
    }
}
