package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.program.Flag;
import fulcrum.program.StepBlock;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.scenario.Words;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps every field of every holder: as the value that the scenario fixes, or in a cell if play changes it. */
final class Store {
    private record Key(Atom holder, String field) {}

    /** @param starting as the scenario wrote it */
    private record Slot(Local local, Symbolic starting) {}

    private final Writer writer;
    private final Emitter out;
    private final GivenValues given;
    private final Map<Key, Slot> lasting = new LinkedHashMap<>();
    private final Map<Key, Slot> ofConflict = new HashMap<>();
    private final Map<Owner, Atom> sections = new EnumMap<>(Owner.class);
    private final Map<Atom, Storage> removals = new HashMap<>();
    /** The block in which cells are being declared, if any are. */
    private @Nullable StepBlock declaring;

    private boolean declaringForConflict;

    Store(Writer writer) {
        this.writer = writer;
        this.out = writer.out;
        this.given = new GivenValues(writer);
    }

    GivenValues given() {
        return given;
    }

    Atom section(Owner owner) {
        return sections.computeIfAbsent(owner, unused -> out.atoms().of(Atom.Sort.SECTION, owner.name()));
    }

    Fields fieldsOf(Atom holder) {
        return switch (holder.sort()) {
            case CHARACTER -> writer.book.fields(Owner.CHARACTER);
            case SIDE -> writer.book.fields(Owner.SIDE);
            case ROW ->
                Objects.requireNonNull(writer.book.tables().get(holder.table())).fields();
            default -> writer.book.fields(Owner.valueOf(holder.text()));
        };
    }

    /** Declares the fields that last through the trial. */
    void declareForTrial() {
        declare(Stream.of(section(Owner.SETTINGS), section(Owner.SHARED)).toList(), false);
        writer.book.tables().keySet().forEach(table -> declare(given.rows(table), false));
        if (writer.analysis.sets(Builtins.REMOVED)) {
            writer.cast
                    .enrolled()
                    .forEach(character ->
                            removals.put(character, new Storage(out, "removed", "removed", Num.of(Flag.NO))));
        }
        declare(writer.cast.enrolled(), false);
    }

    /** Declares those that start each conflict afresh. */
    void declareForConflict() {
        declare(
                Stream.of(
                                List.of(section(Owner.SCENE), section(Owner.SHARED)),
                                writer.cast.members(),
                                writer.cast.sides().keySet())
                        .flatMap(Collection::stream)
                        .toList(),
                true);
    }

    void endConflict() {
        ofConflict.clear();
    }

    void refresh(Atom character) {
        lasting.forEach((key, slot) -> {
            if (key.holder().equals(character) && slot.local() instanceof Local.Changing changing) {
                changing.cell().set(slot.starting());
            }
        });
        Optional.ofNullable(removals.get(character)).ifPresent(cell -> cell.set(Num.of(Flag.NO)));
    }

    /** Gives the holder these values, and has its other fields worked out afresh. For no trial, only for a question. */
    void suppose(Atom holder, Map<String, Symbolic> values) {
        lasting.keySet().removeIf(key -> key.holder().equals(holder));
        values.forEach((field, value) -> lasting.put(new Key(holder, field), new Slot(new Local.Fixed(value), value)));
    }

    Local local(Atom holder, String field) {
        return slot(holder, field).local();
    }

    Symbolic starting(Atom holder, String field) {
        return slot(holder, field).starting();
    }

    /** Whether a rule has removed the character outright. */
    Storage removal(Atom character) {
        return Objects.requireNonNull(removals.get(character));
    }

    /** The names in one of the holder's groups: those declared, then those that the scenario gives. */
    List<String> names(Atom holder, String group) {
        Fields fields = fieldsOf(holder);
        Map<String, String> names = new LinkedHashMap<>();
        Stream.concat(
                        fields.inGroup(group).stream()
                                .map(field -> Fields.lastPart(field.name().text())),
                        given.names(holder, group).stream())
                .forEach(name -> names.putIfAbsent(Words.key(name), name));
        return List.copyOf(names.values());
    }

    private void declare(Collection<Atom> holders, boolean forConflict) {
        declaring = out.script().current();
        declaringForConflict = forConflict;
        for (Atom holder : holders) {
            Fields fields = fieldsOf(holder);
            for (Decl.Field field : fields.all()) {
                if (field.role() != Role.MEANS && isOfConflict(field) == forConflict) {
                    keysOf(holder, field).forEach(key -> writer.calls.reporting(() -> slot(holder, key)));
                }
            }
        }
        declaring = null;
    }

    private List<String> keysOf(Atom holder, Decl.Field field) {
        if (!Fields.isAny(field)) {
            return List.of(field.name().key());
        }
        String group = Fields.groupOf(field.name().key());
        Stream<String> borrowed =
                field.qualifier().stream().flatMap(other -> names(holder, ((Expr.Name) other).key()).stream());
        // A side's group is most often kept by member, and knowing that saves writing the trial a second time.
        Stream<String> members = writer.cast.sides().getOrDefault(holder, List.of()).stream()
                .map(Atom::key)
                .filter(key -> !key.contains("."));
        return Stream.of(names(holder, group).stream(), borrowed, members, out.hints().names(group).stream())
                .flatMap(names -> names)
                .map(Words::key)
                .map(name -> group + "." + name)
                .toList();
    }

    private static boolean isOfConflict(Decl.Field field) {
        return field.role() == Role.EACH_CONFLICT || field.owner() == Owner.SCENE || field.owner() == Owner.SIDE;
    }

    @SuppressWarnings("ReferenceEquality")
    private Slot slot(Atom holder, String key) {
        Decl.Field field = fieldsOf(holder).find(key).orElseThrow();
        Map<Key, Slot> slots = isOfConflict(field) ? ofConflict : lasting;
        Slot known = slots.get(new Key(holder, key));
        if (known != null) {
            return known;
        }
        Place place = out.place();
        Symbolic value = given.valueOf(holder, field, key);
        boolean kept = out.script().current() == declaring
                && (isOfConflict(field) || !declaringForConflict)
                && (!isOfConflict(field)
                        || (holder.sort() == Atom.Sort.SECTION
                                && writer.cast.conflict().isPresent())
                        || writer.cast.isInConflict(holder));
        if (!kept) {
            // Either no conflict holds it just now, or play has come upon a name that the scenario does not give.
            if (Fields.isAny(field)) {
                out.hints().learnName(Fields.groupOf(key), Fields.lastPart(key));
            }
            return new Slot(new Local.Fixed(value), value);
        }
        String site = (holder.sort() == Atom.Sort.CHARACTER
                        ? writer.cast.actorOf(holder).entry().key()
                        : holder.sort().name())
                + " " + key;
        String name = Words.quoted((holder.sort() == Atom.Sort.CHARACTER
                        ? writer.cast.actorOf(holder).entry().text() + "."
                        : "")
                + key.replace('-', '_'));
        Slot slot = new Slot(
                writer.analysis.isChanged(field)
                        ? new Local.Changing(new Storage(out.at(field.name().at()), site, name, value))
                        : new Local.Fixed(value),
                value);
        slots.put(new Key(holder, key), slot);
        out.at(place);
        return slot;
    }
}
