package fulcrum.rules.write;

import fulcrum.program.Script;
import fulcrum.program.StepBlock;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The fields that have been read of a holder whom play chooses, and not set since. Reading one goes through every holder
 * that it can be, so it is done once; and a test of the one value then narrows its range for every use.
 */
final class RecentReads {
    private record Holder(int slot, List<Atom> possible) {}

    private record Read(Symbolic value, StepBlock block) {}

    private final Script script;
    private final Map<String, Map<Holder, Read>> byField = new HashMap<>();

    RecentReads(Script script) {
        this.script = script;
    }

    Symbolic of(OneOf holder, String field, Supplier<Symbolic> reading) {
        if (holder.isFixed()) {
            return reading.get();
        }
        Read known = byField.getOrDefault(field, Map.of()).get(keyOf(holder));
        if (known != null && known.block().isOpen()) {
            return known.value();
        }
        Symbolic read = reading.get();
        remember(holder, field, read);
        return read;
    }

    void remember(OneOf holder, String field, Symbolic value) {
        if (!holder.isFixed()) {
            byField.computeIfAbsent(field, unused -> new HashMap<>())
                    .put(keyOf(holder), new Read(value, script.current()));
        }
    }

    void forget(String field) {
        byField.remove(field);
    }

    /** For a lap of a loop, in which a later step may have set anything. */
    void forgetAll() {
        byField.clear();
    }

    private static Holder keyOf(OneOf holder) {
        return new Holder(holder.id().slot(), holder.possible());
    }
}
