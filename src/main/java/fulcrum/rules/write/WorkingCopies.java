package fulcrum.rules.write;

import fulcrum.language.Expr;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.scenario.Words;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Reads the fields of a character whom play chooses once, lets the rules work on the copies, and writes them back once.
 * Setting a field of one of thirty costs thirty times as much as setting a copy.
 *
 * <p>A field is copied only if, while the name for that character lasts, nothing else reaches it in anyone who could be
 * the same character. One draft finds that out, and the next acts on it.
 */
final class WorkingCopies {
    /** For this many or fewer, copies save little, and they would cost the exact drivers states. */
    static final int FEW_HOLDERS = 4;

    /** A character, while a name stands for them. */
    private static final class Focus {
        final String site;
        final OneOf holder;
        final Map<String, Storage> copies = new LinkedHashMap<>();
        final Set<String> written = new LinkedHashSet<>();
        final Set<String> reachedOtherwise = new HashSet<>();

        Focus(String site, OneOf holder) {
            this.site = site;
            this.holder = holder;
        }
    }

    private final Writer writer;
    private final Deque<Focus> focuses = new ArrayDeque<>();

    WorkingCopies(Writer writer) {
        this.writer = writer;
    }

    /** Writes what these names last through. */
    <T> T during(List<Expr.Name> names, List<Symbolic> values, Supplier<T> body) {
        int before = focuses.size();
        try {
            for (int i = 0; i < names.size(); i++) {
                if (isChosenCharacter(values.get(i))) {
                    begin(names.get(i), ((OneOf) values.get(i)).assuming(atom -> atom.sort() == Atom.Sort.CHARACTER));
                }
            }
            return body.get();
        } finally {
            while (focuses.size() > before) {
                end(focuses.pop());
            }
        }
    }

    static boolean isChosenCharacter(Symbolic value) {
        return value instanceof OneOf atom
                && atom.possible().size() > FEW_HOLDERS
                && atom.sample().sort() == Atom.Sort.CHARACTER;
    }

    /** Notes that the field is read or set, and gives its copy if it has one. */
    Optional<Storage> reach(OneOf holder, String field, boolean sets) {
        Storage copy = null;
        for (Focus focus : focuses) {
            if (focus.holder.id().slot() == holder.id().slot()) {
                copy = copy != null ? copy : focus.copies.get(field);
                if (sets) {
                    focus.written.add(field);
                }
            } else if (overlap(focus.holder.possible(), holder.possible())) {
                focus.reachedOtherwise.add(field);
            }
        }
        return Optional.ofNullable(copy);
    }

    private static boolean overlap(List<Atom> many, List<Atom> others) {
        return others.stream().anyMatch(atom -> Collections.binarySearch(many, atom) >= 0);
    }

    private void begin(Expr.Name name, OneOf holder) {
        Emitter out = writer.out;
        Focus focus =
                new Focus(name.at().location() + " from " + holder.sample().id(), holder);
        for (String field : out.hints().copied(focus.site)) {
            if (reach(holder, field, false).isEmpty()) {
                String text = Words.quoted(name.text() + "." + field.replace('-', '_'));
                focus.copies.put(
                        field, new Storage(out, focus.site + " " + field, text, writer.members.field(holder, field)));
            }
        }
        focuses.push(focus);
    }

    private void end(Focus focus) {
        Stream.concat(focus.written.stream(), focus.copies.keySet().stream())
                .forEach(field ->
                        writer.out.hints().learnCopied(focus.site, field, !focus.reachedOtherwise.contains(field)));
        focus.copies.forEach((field, copy) -> {
            if (focus.written.contains(field)) {
                new Assignable.OfHolder(writer, new Members.Path(focus.holder, field, false)).set(copy.get());
            }
        });
    }
}
