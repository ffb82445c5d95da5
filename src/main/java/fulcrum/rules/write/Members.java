package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.program.Flag;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.rules.value.Unreachable;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Reads what follows a dot, for a holder whom play may choose. */
final class Members {
    private static final Set<Atom.Sort> HOLDERS =
            Set.of(Atom.Sort.CHARACTER, Atom.Sort.SIDE, Atom.Sort.ROW, Atom.Sort.SECTION);

    /** A field or a group by its whole name, or else one of the names that every game has. */
    record Path(OneOf holder, String key, boolean builtin) {}

    private final Writer writer;
    private boolean asWritten;

    Members(Writer writer) {
        this.writer = writer;
    }

    /** @param strategy whether a {@code reading} stands in for the field of its name */
    Symbolic read(Symbolic owner, Expr.Name name, boolean strategy) {
        Decl.Field reading = strategy && !asWritten ? writer.book.readings().get(name.key()) : null;
        if (reading != null
                && owner instanceof OneOf character
                && character.sample().sort() == Atom.Sort.CHARACTER) {
            Flag someone = character.is(Atom.NONE).not();
            return writer.out
                    .valueIf(
                            someone,
                            () -> formula(holder(character.assuming(atom -> !atom.equals(Atom.NONE))), reading))
                    .map(value -> value instanceof Num
                            ? Merge.either(writer.out, someone, value, Num.of(0))
                            : Merge.either(writer.out, someone, value, OneOf.NONE))
                    .orElseThrow(Unreachable::new);
        } else if (reading != null && Symbolics.isNone(owner)) {
            return Num.of(0);
        }
        return read(path(owner, name));
    }

    Symbolic read(Path path) {
        OneOf holder = path.holder();
        if (!path.builtin()) {
            return field(holder, path.key());
        } else if (path.key().equals("name")) {
            return Merge.byAtom(
                    writer.out, holder, atom -> OneOf.of(writer.out.atoms().word(atom.text())));
        }
        return holder.sample().sort() == Atom.Sort.SIDE
                ? writer.cast.ofSide(holder, path.key())
                : writer.cast.ofCharacter(holder, path.key());
    }

    /** By its whole name. */
    Symbolic field(OneOf holder, String key) {
        Fields fields = writer.store.fieldsOf(holder.sample());
        if (fields.isGroup(key)) {
            return new Group(holder, key);
        }
        Decl.Field field = fields.find(key).orElseThrow();
        if (field.role() == Role.MEANS) {
            return formula(holder, field);
        } else if (asWritten) {
            return Merge.byAtom(writer.out, holder, atom -> writer.store.starting(atom, key));
        }
        return writer.copies
                .reach(holder, key, false)
                .map(Storage::get)
                .orElseGet(() -> writer.reads.of(
                        holder,
                        key,
                        () -> Merge.byAtom(
                                writer.out,
                                holder,
                                atom -> writer.store.local(atom, key).get())));
    }

    /** What is worked out whenever it is read. */
    Symbolic formula(OneOf holder, Decl.Field field) {
        Place place = writer.out.place();
        Scope<Local> scope =
                Scope.<Local>of(field).ownedBy(writer.store.fieldsOf(holder.sample()), new Local.Fixed(holder));
        Symbolic value = writer.evaluate(field.value().orElseThrow(), scope);
        writer.out.at(place);
        return value;
    }

    /** Reads fields as the scenario wrote them. */
    Symbolic starting(Supplier<Symbolic> reading) {
        boolean before = asWritten;
        asWritten = true;
        try {
            return reading.get();
        } finally {
            asWritten = before;
        }
    }

    Path path(Symbolic owner, Expr.Name name) {
        if (owner instanceof Group group) {
            return new Path(group.holder(), inGroup(group, name.key(), name.text()), false);
        }
        OneOf holder = holder(owner);
        Fields fields = writer.store.fieldsOf(holder.sample());
        List<String> fitting = fields.fitting(name.key());
        boolean builtin = Builtins.isMember(fields.owner(), name.key());
        boolean setOutright = builtin && name.key().equals(Builtins.REMOVED) && writer.analysis.sets(Builtins.REMOVED);
        if (setOutright || (builtin && !fitting.contains(name.key()))) {
            return new Path(holder, name.key(), true);
        }
        return new Path(holder, fitting.size() == 1 ? fitting.get(0) : chosenName(holder, fields, name), false);
    }

    /** The whole name of the group's field that this word names. */
    String inGroup(Group group, String key, String text) {
        Atom holder = group.holder().sample();
        Fields fields = writer.store.fieldsOf(holder);
        // A character's name may hold a dot.
        String whole = group.key() + "." + (fields.isOpen(group.key()) ? key.replace('.', ':') : key);
        if (!fields.isGroup(whole) && fields.find(whole).isEmpty()) {
            throw writer.out.error(Words.unknown(
                    "field in " + Words.quoted(group.key()) + " named", text, writer.store.names(holder, group.key())));
        }
        return whole;
    }

    /** What a loop over the group goes through. */
    Items names(Group group) {
        return (Items) Merge.byAtom(
                writer.out,
                group.holder(),
                atom -> Items.listOf(writer.store.names(atom, group.key()).stream()
                        .map(writer.out.atoms()::word)
                        .map(OneOf::of)
                        .toList()));
    }

    private OneOf holder(Symbolic owner) {
        OneOf holder = Symbolics.atom(writer.out, owner, HOLDERS::contains, "something with fields");
        Fields fields = writer.store.fieldsOf(holder.sample());
        if (!holder.possible().stream()
                .allMatch(atom -> writer.store.fieldsOf(atom).equals(fields))) {
            throw writer.out.error(
                    "this is " + fields.noun() + " in some trials, and something else in others. Keep it to one kind.");
        }
        return holder;
    }

    /** A name of the scenario's choosing, with its group left out. */
    private String chosenName(OneOf holder, Fields fields, Expr.Name name) {
        Collection<Atom> holders = fields.owner() == Owner.CHARACTER ? writer.cast.enrolled() : holder.possible();
        List<String> known = new ArrayList<>(fields.spellings());
        for (String group : fields.openGroups()) {
            List<String> names = holders.stream()
                    .flatMap(atom -> writer.store.names(atom, group).stream())
                    .distinct()
                    .toList();
            if (names.stream().map(Words::key).anyMatch(name.key()::equals)) {
                return group + "." + name.key();
            }
            known.addAll(names);
        }
        throw writer.out.error(Words.unknown("field of " + fields.noun() + " named", name.text(), known));
    }
}
