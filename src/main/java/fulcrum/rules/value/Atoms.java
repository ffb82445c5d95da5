package fulcrum.rules.value;

import fulcrum.dice.Roll;
import fulcrum.scenario.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Numbers atoms as they are first met. Those that are met together get ids together, and so take few bits. */
public final class Atoms {
    private record Identity(Atom.Sort sort, String table, String key) {}

    private final Map<Identity, Atom> known = new HashMap<>();

    Atoms copy() {
        Atoms copy = new Atoms();
        copy.known.putAll(known);
        return copy;
    }

    public Atom of(Atom.Sort sort, String text) {
        return atom(new Identity(sort, "", Words.key(text)), text, Optional.empty());
    }

    public Atom word(String text) {
        return of(Atom.Sort.WORD, text);
    }

    public Atom row(String table, String name) {
        return atom(new Identity(Atom.Sort.ROW, table, Words.key(name)), name, Optional.empty());
    }

    /** {@code d6} and {@code 1d6} are the same dice. */
    public Atom dice(Roll roll) {
        return atom(new Identity(Atom.Sort.DICE, "", roll.words()), roll.text(), Optional.of(roll));
    }

    private Atom atom(Identity identity, String text, Optional<Roll> roll) {
        int id = known.size() + 1;
        return known.computeIfAbsent(
                identity, unused -> new Atom(id, identity.sort(), identity.key(), text, identity.table(), roll));
    }
}
