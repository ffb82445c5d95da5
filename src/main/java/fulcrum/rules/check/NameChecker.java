package fulcrum.rules.check;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.rules.check.Type.Sort;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what names and fields mean, and whether they can be set. */
final class NameChecker {
    private final Checker checker;
    private List<String> params = List.of();
    private boolean setting;

    NameChecker(Checker checker) {
        this.checker = checker;
    }

    /** Lets a strategy's line read the scenario's params. */
    void allow(List<String> names) {
        params = names;
    }

    boolean knows(String key, Scope<Type> scope) {
        return scope.variable(key).isPresent()
                || scope.homeOf(key, checker.book) != Scope.Home.NOWHERE
                || isParam(key, scope);
    }

    /** The kind of what an assignment or {@code draw} sets. */
    Type target(Expr target, Scope<Type> scope) {
        if (target instanceof Expr.Name name
                && !knows(name.key(), scope)
                && Words.nearest(name.text(), spellings(scope)).isEmpty()
                && checker.book.fields(Owner.CHARACTER).fitting(name.key()).isEmpty()) {
            checker.complain(
                    name.at(),
                    "there is no variable " + Words.quoted(name.text()) + " here. Make one with `let " + name.text()
                            + " = ...`; it lasts to the end of its block.");
            return Type.UNKNOWN;
        }
        if (target instanceof Expr.Index index) {
            checker.expressions.check(index.index(), scope);
            Type owner = target(index.owner(), scope);
            if (owner.is(Sort.MAP, Sort.POOL)) {
                checker.complain(
                        index.at(),
                        owner.is(Sort.MAP)
                                ? "a map is fixed. Use a group of fields for what changes."
                                : "a pool has no places to set. Use `-=` and `+=`.");
            }
            return checker.expressions.itemAt(index, owner, scope);
        }
        Type owner =
                target instanceof Expr.Member member ? checker.expressions.check(member.owner(), scope) : Type.UNKNOWN;
        setting = true;
        try {
            if (target instanceof Expr.Member member) {
                return member(owner, member.name(), scope);
            } else if (target instanceof Expr.Name name) {
                return name(name, scope);
            }
            checker.complain(
                    target.at(),
                    "`draw` takes an item out of a field or a variable. For any other list, use `random`.");
            return Type.UNKNOWN;
        } finally {
            setting = false;
        }
    }

    Type name(Expr.Name name, Scope<Type> scope) {
        if (isParam(name.key(), scope)) {
            return Type.UNKNOWN;
        }
        Optional<Type> variable = scope.variable(name.key());
        if (variable.isPresent()) {
            variable.filter(type -> setting && type.is(Sort.GROUP))
                    .ifPresent(group -> field(group.fields().orElseThrow(), group.group(), name));
            return variable.get();
        }
        Rulebook book = checker.book;
        Scope.Home home = scope.homeOf(name.key(), book);
        if (setting && (home == Scope.Home.GLOBAL || home == Scope.Home.TABLE || home == Scope.Home.SECTION)) {
            checker.complain(name.at(), Words.quoted(name.text()) + " cannot be set.");
        }
        return switch (home) {
            case SELF -> member(scope.self().orElseThrow().value(), name, scope);
            case SETTINGS -> field(book.fields(Owner.SETTINGS), name.key(), name);
            case SHARED -> field(book.fields(Owner.SHARED), name.key(), name);
            case TABLE ->
                Type.listOf(Type.owning(
                        Objects.requireNonNull(book.tables().get(name.key())).fields()));
            case SECTION -> Type.owning(book.fields(name.key().equals("rules") ? Owner.SETTINGS : Owner.SCENE));
            case GLOBAL -> Objects.requireNonNull(Builtins.GLOBALS.get(name.key()));
            case NOWHERE -> unknown(name, scope);
        };
    }

    Type member(Type owner, Expr.Name name, Scope<Type> scope) {
        Rulebook book = checker.book;
        if (owner.is(Sort.GROUP)) {
            Fields fields = owner.fields().orElseThrow();
            String key = owner.group() + "." + name.key();
            if (fields.isGroup(key) || fields.find(key).isPresent()) {
                return field(fields, key, name);
            }
            List<String> known = fields.inGroup(owner.group()).stream()
                    .map(field -> Fields.lastPart(field.name().text()))
                    .toList();
            checker.complain(
                    name.at(), Words.unknown("field in " + Words.quoted(owner.group()) + " named", name.text(), known));
            return Type.UNKNOWN;
        }
        List<Fields> candidates = switch (owner.sort()) {
            case CHARACTER -> List.of(book.fields(Owner.CHARACTER));
            case SIDE -> List.of(book.fields(Owner.SIDE));
            case ROW, SECTION -> List.of(owner.fields().orElseThrow());
            case UNKNOWN, NONE ->
                book.owners()
                        .filter(fields -> !setting || fields.owner() == Owner.CHARACTER || fields.owner() == Owner.SIDE)
                        .toList();
            default -> List.of();
        };
        List<Type> found = candidates.stream()
                .flatMap(fields -> find(fields, name, scope.strategy()).stream())
                .toList();
        if (found.isEmpty()) {
            checker.complain(name.at(), missing(owner, name, candidates));
        }
        return found.size() == 1 ? found.get(0) : Type.UNKNOWN;
    }

    /** The kind that a group's fields have, which are all read or set. */
    Type anyOf(Type group, Place at) {
        Fields fields = group.fields().orElseThrow();
        List<Decl.Field> inside = fields.all().stream()
                .filter(field -> field.name().key().startsWith(group.group() + "."))
                .toList();
        checker.analysis.used.addAll(inside);
        boolean flat = inside.stream()
                .allMatch(field -> Fields.groupOf(field.name().key()).equals(group.group()));
        return flat
                ? inside.stream()
                        .map(field -> checker.typeOf(field, at))
                        .reduce(Type::or)
                        .orElse(Type.UNKNOWN)
                : Type.UNKNOWN;
    }

    private Optional<Type> find(Fields fields, Expr.Name name, boolean strategy) {
        Decl.Field reading = strategy && fields.owner() == Owner.CHARACTER
                ? checker.book.readings().get(name.key())
                : null;
        if (reading != null) {
            return Optional.of(checker.typeOf(reading, name.at()));
        }
        List<String> fitting = fields.fitting(name.key());
        boolean builtin = Builtins.isMember(fields.owner(), name.key());
        if (setting
                && builtin
                && List.of(Builtins.REMOVED, Builtins.RESULT, Builtins.SIDE).contains(name.key())
                && !isStored(fields, name.key())) {
            checker.analysis.builtinsSet.add(name.key());
        } else if (fitting.contains(name.key()) || (fitting.size() == 1 && !builtin)) {
            return Optional.of(field(fields, fitting.get(0), name));
        } else if (builtin && setting) {
            checker.complain(name.at(), Words.quoted(name.text()) + " follows from the rest, and cannot be set.");
        } else if (!builtin && fitting.size() > 1) {
            checker.complain(
                    name.at(),
                    Words.quoted(name.text()) + " could be " + String.join(" or ", fitting) + ". Write its group too.");
            return Optional.of(Type.UNKNOWN);
        }
        if (builtin) {
            return Optional.ofNullable(Builtins.members(fields.owner()).get(name.key()));
        }
        // It may be a name that a scenario chooses, unless it is a slip for a declared one.
        boolean slip = Words.nearest(name.text(), fields.spellings())
                .filter(near -> near.length() > 4)
                .isPresent();
        return fields.openGroups().stream()
                .filter(unused -> !slip)
                .map(group -> field(fields, group + "." + Fields.ANY, name))
                .reduce(Type::or);
    }

    private static boolean isStored(Fields fields, String key) {
        return fields.find(key).filter(field -> field.role() != Role.MEANS).isPresent();
    }

    private Type field(Fields fields, String key, Expr.Name name) {
        boolean sets = setting;
        List<Decl.Field> meant = fields.isGroup(key)
                ? fields.all().stream()
                        .filter(field -> sets && field.name().key().startsWith(key + ".") && field.role() != Role.MEANS)
                        .toList()
                : List.of(fields.find(key).orElseThrow());
        (sets ? checker.analysis.changed : checker.analysis.used).addAll(meant);
        if (sets && !meant.isEmpty()) {
            whyFixed(meant.get(0))
                    .ifPresent(
                            why -> checker.complain(name.at(), Words.quoted(name.text()) + " cannot be set: " + why));
        }
        setting = false;
        Type type = fields.isGroup(key) ? Type.groupOf(fields, key) : checker.typeOf(meant.get(0), name.at());
        setting = sets;
        return type;
    }

    private static Optional<String> whyFixed(Decl.Field field) {
        if (field.role() == Role.MEANS) {
            return Optional.of("it is worked out whenever it is read. Set what it is worked out from.");
        }
        return Optional.ofNullable(
                switch (field.owner()) {
                    case SETTINGS -> "play never changes a setting. Move it under `shared:`.";
                    case SCENE -> "play never changes the scene. Copy it with `let`.";
                    case TABLE -> "play never changes a table. Keep what changes in a character's field.";
                    default -> null;
                });
    }

    private String missing(Type owner, Expr.Name name, List<Fields> candidates) {
        if (candidates.isEmpty()) {
            return owner.sort().noun + " has no fields."
                    + (owner.hasItems()
                            ? " Take one of its items, as with `first(...)` or a `for` loop, or its `count(...)`."
                            : "");
        }
        List<String> known = candidates.stream()
                .flatMap(fields -> Stream.concat(
                        fields.spellings().stream(),
                        Builtins.members(fields.owner()).keySet().stream().sorted()))
                .distinct()
                .toList();
        if (owner.is(Sort.CHARACTER, Sort.SIDE)) {
            Fields other = checker.book.fields(owner.is(Sort.SIDE) ? Owner.CHARACTER : Owner.SIDE);
            if (!other.fitting(name.key()).isEmpty() || Builtins.isMember(other.owner(), name.key())) {
                return Words.quoted(name.text()) + " belongs to " + other.noun() + ", and this is " + owner.sort().noun
                        + ". Write `" + (owner.is(Sort.SIDE) ? ".leader." : ".side.") + name.text() + "`.";
            }
        }
        return Words.unknown(
                candidates.size() == 1 ? "field of " + candidates.get(0).noun() + " named" : "field",
                name.text(),
                known);
    }

    private boolean isParam(String key, Scope<Type> scope) {
        return scope.strategy() && params.stream().map(Words::key).anyMatch(key::equals);
    }

    private Type unknown(Expr.Name name, Scope<Type> scope) {
        checker.complain(
                name.at(),
                new NameHint(checker, name, scope)
                        .find()
                        .orElseGet(() -> Words.unknown("name", name.text(), spellings(scope))));
        return Type.UNKNOWN;
    }

    private List<String> spellings(Scope<Type> scope) {
        Rulebook book = checker.book;
        return Stream.of(
                        scope.bindings().stream().map(Scope.Binding::text),
                        scope.self().stream().flatMap(self -> self.fields().spellings().stream()),
                        scope.self().stream()
                                .flatMap(self -> Builtins.members(self.fields().owner()).keySet().stream()
                                        .sorted()),
                        scope.strategy()
                                ? Stream.concat(
                                        params.stream(),
                                        book.readings().values().stream()
                                                .map(field -> field.name().text()))
                                : Stream.<String>empty(),
                        book.fields(Owner.SETTINGS).spellings().stream(),
                        book.fields(Owner.SHARED).spellings().stream(),
                        book.tables().values().stream()
                                .map(table -> table.name().text()),
                        Builtins.GLOBALS.keySet().stream().sorted().map(key -> key.replace('-', '_')))
                .flatMap(names -> names)
                .distinct()
                .toList();
    }
}
