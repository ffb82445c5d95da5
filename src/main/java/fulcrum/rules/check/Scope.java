package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The names that hold at one point of the rules. The checker binds them to kinds, and the writer to values.
 *
 * @param within the declaration that the point is in
 * @param self whose own fields go by their bare names here, and what stands for that one
 * @param strategy whether it is a strategy's line, which reads {@code reading}s in place of fields
 */
public record Scope<T>(
        @Nullable Decl within,
        Optional<Self<T>> self,
        boolean strategy,
        @Nullable Binding<T> latest) {
    public record Self<T>(Fields fields, T value) {}

    public record Binding<T>(
            String key, String text, T value, @Nullable Binding<T> earlier) {}

    /** Where a name that is no variable is found. */
    public enum Home {
        SELF,
        SETTINGS,
        SHARED,
        TABLE,
        /** {@code rules} or {@code scene}. */
        SECTION,
        GLOBAL,
        NOWHERE
    }

    public static <T> Scope<T> of(@Nullable Decl within) {
        return new Scope<>(within, Optional.empty(), false, null);
    }

    public Scope<T> ownedBy(Fields fields, T value) {
        return new Scope<>(within, Optional.of(new Self<>(fields, value)), strategy, latest);
    }

    public Scope<T> forStrategy() {
        return new Scope<>(null, self, true, latest);
    }

    public Scope<T> with(Expr.Name name, T value) {
        return new Scope<>(within, self, strategy, new Binding<>(name.key(), name.text(), value, latest));
    }

    /** With what each variable stands for replaced, given its key. */
    public Scope<T> map(BiFunction<String, T, T> replacement) {
        Binding<T> mapped = null;
        List<Binding<T>> all = bindings();
        for (int i = all.size() - 1; i >= 0; i--) {
            Binding<T> binding = all.get(i);
            mapped = new Binding<>(
                    binding.key(), binding.text(), replacement.apply(binding.key(), binding.value()), mapped);
        }
        return new Scope<>(within, self, strategy, mapped);
    }

    /** A variable, a parameter, or {@code me}. */
    public Optional<T> variable(String key) {
        for (Binding<T> binding = latest; binding != null; binding = binding.earlier()) {
            if (binding.key().equals(key)) {
                return Optional.of(binding.value());
            }
        }
        return self.filter(unused -> key.equals(Builtins.ME)).map(Self::value);
    }

    public Home homeOf(String key, Rulebook book) {
        if (self.isPresent() && isOwn(key, self.get().fields(), book)) {
            return Home.SELF;
        } else if (book.fields(Owner.SETTINGS).fitting(key).contains(key)) {
            return Home.SETTINGS;
        } else if (book.fields(Owner.SHARED).fitting(key).contains(key)) {
            return Home.SHARED;
        } else if (book.tables().containsKey(key)) {
            return Home.TABLE;
        }
        return key.equals("rules") || key.equals("scene")
                ? Home.SECTION
                : Builtins.isGlobal(key) ? Home.GLOBAL : Home.NOWHERE;
    }

    /** What a strategy's line means by {@code params.x}, or by a setting whose group is also the name of a field. */
    public Optional<Expr> inFull(Expr.Member member, Rulebook book) {
        if (!strategy || !(member.owner() instanceof Expr.Name group)) {
            return Optional.empty();
        }
        Expr settings = new Expr.Name(group.at(), "rules", "rules");
        return group.key().equals("params")
                ? Optional.of(member.name())
                : book.fields(Owner.SETTINGS)
                        .find(group.key() + "." + member.name().key())
                        .filter(unused -> variable(group.key()).isEmpty())
                        .map(unused -> new Expr.Member(new Expr.Member(settings, group), member.name()));
    }

    /** The variables' names, the latest first. */
    List<Binding<T>> bindings() {
        return Stream.iterate(latest, Objects::nonNull, Binding::earlier).toList();
    }

    /** In its own default, a field's name is that of the setting which it follows. */
    private boolean isOwn(String key, Fields own, Rulebook book) {
        boolean defining = within instanceof Decl.Field field
                && field.role() != Role.REPORT
                && field.role() != Role.READING
                && field.role() != Role.AVERAGE
                && own.fitting(key).equals(List.of(field.name().key()))
                && book.fields(Owner.SETTINGS).fitting(key).contains(key);
        return !defining
                && (!own.fitting(key).isEmpty()
                        || Builtins.isMember(own.owner(), key)
                        || (strategy && book.readings().containsKey(key)));
    }
}
