package fulcrum.rules.write;

import fulcrum.dice.Roll;
import fulcrum.game.Conflict;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Expr.Operator;
import fulcrum.language.SourceError;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Scope;
import fulcrum.rules.check.Type;
import fulcrum.rules.check.Type.Sort;
import fulcrum.rules.form.ScenarioFields;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Pools;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Location;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import fulcrum.strategy.Ratio;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Gives each field its first value: the scenario's, or else its default. */
final class GivenValues {
    private final Writer writer;
    private final Emitter out;

    GivenValues(Writer writer) {
        this.writer = writer;
        this.out = writer.out;
    }

    /** In the table's order. */
    List<Atom> rows(String table) {
        return named(table).items().stream()
                .filter(row -> row.value().isSound())
                .map(row -> out.atoms().row(table, row.name().text()))
                .toList();
    }

    /** Those that the scenario gives in a group of its own choosing. */
    List<String> names(Atom holder, String group) {
        return sectionOf(writer.scenario, holder)
                .map(section -> writer.forms.fields().names(section, writer.store.fieldsOf(holder), group))
                .orElse(List.of());
    }

    /** Whether the scenario writes this field or group. */
    Symbolic isGiven(Atom holder, String key) {
        Function<Scenario, Boolean> given = variant -> sectionOf(variant, holder)
                .filter(section -> writer.forms.fields().writes(section, writer.store.fieldsOf(holder), key))
                .isPresent();
        return writer.variants.of(given.andThen(Optional::of), variant -> Num.of(Flag.of(given.apply(variant))));
    }

    /** Where the scenario writes it, or else where it would. */
    Optional<Location> placeOf(Atom holder, String key) {
        return sectionOf(writer.scenario, holder)
                .map(section -> writer.forms.fields().at(section, writer.store.fieldsOf(holder), key));
    }

    /** Where the scenario gives it its name. */
    Optional<Location> placeOf(Atom holder) {
        return switch (holder.sort()) {
            case CHARACTER -> Optional.of(writer.cast.actorOf(holder).entry().at());
            case SIDE -> writer.cast.entryOf(holder).map(entry -> entry.name().at());
            case ROW ->
                named(holder.table()).items().stream()
                        .map(Named.Item::name)
                        .filter(name -> name.key().equals(holder.key()))
                        .findFirst()
                        .map(Name::at);
            default -> Optional.empty();
        };
    }

    Symbolic valueOf(Atom holder, Decl.Field field, String key) {
        if (field.role() == Role.ONE_SIDE || field.role() == Role.NAMED_SIDES) {
            return writer.cast.namedBy(field);
        }
        Fields fields = writer.store.fieldsOf(holder);
        return writer.variants.of(
                variant -> sectionOf(variant, holder)
                        .flatMap(values -> writer.forms.fields().given(values, fields, key)),
                variant -> valueIn(variant, holder, field, key));
    }

    private Symbolic valueIn(Scenario variant, Atom holder, Decl.Field field, String key) {
        Fields fields = writer.store.fieldsOf(holder);
        Type type = writer.analysis.typeOf(field);
        Scope<Local> scope = Scope.<Local>of(field).ownedBy(fields, new Local.Fixed(OneOf.of(holder)));
        Optional<FormValues> section = sectionOf(variant, holder);
        Optional<?> typed = section.flatMap(values -> writer.forms.fields().given(values, fields, key));
        if (section.isPresent()
                && writer.forms.fields().around(section.get(), fields, key).isEmpty()) {
            return OneOf.NONE;
        }
        if (typed.isEmpty()) {
            Expr fallback = field.value()
                    .orElseThrow(() -> out.error(
                            Words.quoted(field.name().text()) + " has no default, and nothing gives it here."));
            Symbolic value = writer.aside(() -> writer.evaluate(fallback, scope));
            out.at(fallback.at());
            return fitted(type, value);
        }
        try {
            Symbolic value = fitted(type, converted(typed.get(), type));
            field.domain().ifPresent(domain -> requireWithin(domain, value, field, scope));
            return value;
        } catch (SourceError wrong) {
            throw new InvalidScenario(writer.forms.fields().at(section.orElseThrow(), fields, key), wrong.cause());
        }
    }

    /** As a field of this kind holds it: a word as the row or the character that it names, and a list as a pool. */
    Symbolic fitted(Type type, Symbolic value) {
        if (value instanceof OneOf atom && type.is(Sort.ROW, Sort.CHARACTER)) {
            return Merge.byAtom(
                    out,
                    atom,
                    one -> OneOf.of(
                            one.sort() == Atom.Sort.WORD || one.sort() == Atom.Sort.ROW ? named(type, one) : one));
        } else if (!type.hasItems() || !(value instanceof Items || value instanceof Span)) {
            return value;
        }
        Items items = Sequences.items(out, value);
        List<Entry> entries = items.entries().stream()
                .map(entry -> new Entry(entry.times(), fitted(type.each(), entry.value())))
                .toList();
        // A pool that is set to a shuffled list keeps that order.
        return items.pool() || (type.is(Sort.POOL) && entries.isEmpty()) ? Pools.of(out, entries) : items.with(entries);
    }

    private Atom named(Type type, Atom name) {
        List<Atom> known = type.is(Sort.CHARACTER) ? List.copyOf(writer.cast.enrolled()) : rows(tableOf(type));
        return known.stream()
                .filter(atom -> atom.key().equals(name.key()))
                .findFirst()
                .orElseThrow(() -> out.error(Words.unknown(
                        type.is(Sort.CHARACTER) ? "character" : "row of " + Words.quoted(tableOf(type)) + " named",
                        name.text(),
                        known.stream().map(Atom::text).toList())));
    }

    private String tableOf(Type row) {
        return writer.book.tables().values().stream()
                .filter(table -> row.fields().equals(Optional.of(table.fields())))
                .findFirst()
                .orElseThrow()
                .name()
                .key();
    }

    private Symbolic converted(Object typed, Type type) {
        if (typed instanceof List<?> list) {
            List<Entry> entries = list.stream()
                    .map(item -> new Entry(Value.ONE, converted(item, type.each())))
                    .toList();
            return type.is(Sort.POOL) ? Pools.of(out, entries) : new Items(entries, false);
        } else if (typed instanceof Integer whole) {
            return Num.of(whole);
        } else if (typed instanceof BigDecimal number) {
            return new Num(Ratio.of(number), false);
        } else if (typed instanceof Boolean holds) {
            return Num.of(Flag.of(holds));
        }
        return OneOf.of(
                typed instanceof Roll roll
                        ? out.atoms().dice(roll)
                        : out.atoms().word(typed.toString()));
    }

    private void requireWithin(Decl.Domain domain, Symbolic value, Decl.Field field, Scope<Local> scope) {
        Expr values = domain.values();
        if (values instanceof Expr.Name name && scope.homeOf(name.key(), writer.book) == Scope.Home.NOWHERE) {
            return;
        }
        for (Symbolic item : domain.each()
                ? Sequences.items(out, value).entries().stream()
                        .map(Entry::value)
                        .toList()
                : List.of(value)) {
            Flag within = writer.expressions.isAmong(item, values, true, scope);
            if (writer.variants.areSeveral() && !within.isImpossible()) {
                // Its bounds may follow from another value that varies.
                out.script().when(within.not(), () -> out.script().fail("A variant has a value out of its bounds."));
            }
            if (within.isImpossible()) {
                String allowed = values instanceof Expr.Binary range && range.operator() == Operator.RANGE
                        ? "from " + Spelling.of(writer.evaluate(range.left(), scope)) + " to "
                                + Spelling.of(writer.evaluate(range.right(), scope))
                        : "one of " + Spelling.of(writer.evaluate(values, scope));
                throw out.error(Words.quoted(ScenarioFields.spelt(field.name().text())) + " must be " + allowed
                        + ", not " + Spelling.of(item) + ".");
            }
        }
    }

    private Named<FormValues> named(String table) {
        return named(writer.scenario, table);
    }

    private Named<FormValues> named(Scenario variant, String table) {
        return variant.get(Objects.requireNonNull(writer.forms.fields().tables().get(table)));
    }

    private Optional<FormValues> sectionOf(Scenario variant, Atom holder) {
        return switch (writer.store.fieldsOf(holder).owner()) {
            case SETTINGS -> Optional.of(variant.rules());
            case SHARED -> Optional.of(variant.values());
            case CHARACTER ->
                Optional.of(
                        variant.named(writer.cast.actorOf(holder).name()).get(0).values());
            case SIDE -> writer.cast.entryOf(holder).map(Named.Item::value);
            case SCENE -> writer.cast.conflict().map(Conflict::values);
            case TABLE ->
                Optional.of(named(variant, holder.table())
                        .find(holder.key())
                        .orElseThrow(() -> out.error(Words.unknown(
                                "row of " + Words.quoted(holder.table()) + " named",
                                holder.text(),
                                named(holder.table()).names()))));
        };
    }
}
