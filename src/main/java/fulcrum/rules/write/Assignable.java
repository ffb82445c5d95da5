package fulcrum.rules.write;

import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.program.Value;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What an assignment sets: a variable, a field of whoever play chooses, or an item of a list in one of those. */
sealed interface Assignable {
    Symbolic get();

    void set(Symbolic value);

    /** Adds to it without reading it, if it is a plain number, and says whether it is. */
    default boolean add(Value amount) {
        return false;
    }

    /** How the story names it. */
    List<Object> name();

    static Assignable of(Writer writer, Expr target, Scope<Local> scope) {
        if (target instanceof Expr.Member member) {
            Symbolic owner = writer.evaluate(member.owner(), scope);
            writer.out.at(member.at());
            return new OfHolder(writer, writer.members.path(owner, member.name()));
        } else if (target instanceof Expr.Index index) {
            Assignable owner = of(writer, index.owner(), scope);
            Symbolic whole = owner.get();
            Symbolic position = writer.evaluate(index.index(), scope);
            writer.out.at(index.at());
            return whole instanceof Group group
                    ? new InGroup(writer, group, writer.expressions.fieldName(position))
                    : new InList(writer, owner, position);
        }
        Expr.Name name = (Expr.Name) target;
        return scope.variable(name.key())
                .<Assignable>map(local -> new OfName(writer.out, name.text(), local))
                .orElseGet(() -> new OfHolder(
                        writer, new Members.Path(OneOf.of(writer.store.section(Owner.SHARED)), name.key(), false)));
    }

    record OfName(Emitter out, String text, Local local) implements Assignable {
        @Override
        public List<Object> name() {
            return List.of(text);
        }

        @Override
        public Symbolic get() {
            return local.get();
        }

        @Override
        public void set(Symbolic value) {
            if (!(local instanceof Local.Changing changing)) {
                throw out.error("this cannot be set here. Copy it with `let`, and set the copy.");
            }
            changing.cell().set(value);
        }

        @Override
        public boolean add(Value amount) {
            if (local instanceof Local.Changing changing && changing.cell().isNumber()) {
                changing.cell().add(amount);
                return true;
            }
            return false;
        }
    }

    record OfHolder(Writer writer, Members.Path path) implements Assignable {

        @Override
        public Symbolic get() {
            return writer.members.read(path);
        }

        @Override
        public void set(Symbolic value) {
            if (writer.inspection().isPresent()) {
                writer.inspection().get().assign(path.key(), value);
                return;
            } else if (path.builtin() && path.key().equals(Builtins.SIDE)) {
                writer.cast.actFor(path.holder(), value);
                return;
            } else if (path.builtin() && path.key().equals(Builtins.RESULT)) {
                writer.table().results().set(path.holder(), value);
                return;
            }
            Symbolic fitted = path.builtin()
                    ? Num.of(Symbolics.holds(writer.out, value))
                    : writer.store
                            .given()
                            .fitted(
                                    writer.analysis.typeOf(writer.store
                                            .fieldsOf(path.holder().sample())
                                            .find(path.key())
                                            .orElseThrow()),
                                    value);
            Optional<Storage> copy = copy();
            if (copy.isPresent()) {
                copy.get().set(fitted);
                return;
            }
            forEachCell(cell -> cell.set(fitted));
            if (fitted instanceof Num number
                    && !number.truth()
                    && holdsNumbers()
                    && path.holder().possible().stream()
                            .allMatch(atom -> cellOf(atom).isPresent())) {
                writer.reads.remember(path.holder(), path.key(), fitted);
            }
        }

        @Override
        public boolean add(Value amount) {
            Optional<Storage> copy = copy();
            if (copy.isPresent()) {
                return new OfName(writer.out, path.key(), new Local.Changing(copy.get())).add(amount);
            }
            // For more than a few holders, one sum that is then stored costs less than a sum for each.
            boolean plain = holdsNumbers()
                    && writer.inspection().isEmpty()
                    && path.holder().possible().size() <= WorkingCopies.FEW_HOLDERS;
            if (plain) {
                forEachCell(cell -> cell.add(amount));
            }
            return plain;
        }

        @Override
        public List<Object> name() {
            String key = path.key().replace('-', '_');
            return path.holder().sample().sort() == Atom.Sort.SECTION
                    ? List.of(key)
                    : List.of(path.holder(), "." + key);
        }

        private Optional<Storage> copy() {
            return path.builtin() || writer.inspection().isPresent()
                    ? Optional.empty()
                    : writer.copies.reach(path.holder(), path.key(), true);
        }

        private boolean holdsNumbers() {
            return !path.builtin()
                    && path.holder().possible().stream()
                            .allMatch(
                                    atom -> cellOf(atom).map(Storage::isNumber).orElse(true));
        }

        private void forEachCell(Consumer<Storage> action) {
            writer.reads.forget(path.key());
            Atom.Sort sort = path.holder().sample().sort();
            if (sort == Atom.Sort.ROW
                    || (sort == Atom.Sort.SECTION
                            && writer.store.fieldsOf(path.holder().sample()).owner() != Owner.SHARED)) {
                throw writer.out.error("play never changes "
                        + writer.store.fieldsOf(path.holder().sample()).noun() + ".");
            }
            for (Atom atom : path.holder().possible()) {
                cellOf(atom).ifPresent(cell -> writer.out.branch(path.holder().is(atom), () -> action.accept(cell)));
            }
        }

        /** There is none for a field of a conflict that the holder is not in. */
        private Optional<Storage> cellOf(Atom holder) {
            if (path.builtin()) {
                return Optional.of(writer.store.removal(holder));
            }
            return writer.store.local(holder, path.key()) instanceof Local.Changing changing
                    ? Optional.of(changing.cell())
                    : Optional.empty();
        }
    }

    record InGroup(Writer writer, Group group, OneOf word) implements Assignable {
        @Override
        public Symbolic get() {
            return writer.expressions.itemAt(group, word);
        }

        @Override
        public void set(Symbolic value) {
            for (Atom name : word.possible()) {
                Members.Path path =
                        new Members.Path(group.holder(), writer.members.inGroup(group, name.key(), name.text()), false);
                writer.out.branch(word.is(name), () -> new OfHolder(writer, path).set(value));
            }
        }

        @Override
        public List<Object> name() {
            return Stream.concat(
                            new OfHolder(writer, new Members.Path(group.holder(), group.key(), false)).name().stream(),
                            Stream.of(".", word))
                    .toList();
        }
    }

    record InList(Writer writer, Assignable list, Symbolic position) implements Assignable {
        @Override
        public Symbolic get() {
            return writer.expressions.itemAt(list.get(), position);
        }

        @Override
        public void set(Symbolic value) {
            Items items = Sequences.items(writer.out, list.get());
            list.set(Sequences.replaced(writer.out, items, writer.expressions.placeIn(items, position), value));
        }

        @Override
        public List<Object> name() {
            return Stream.concat(list.name().stream(), Stream.of("[", position, "]"))
                    .toList();
        }
    }
}
