package fulcrum.engine.sample.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Part of a circuit that only some lanes play: a loop, or a branch large enough to be worth skipping. */
final class Region extends Part {
    final @Nullable Region parent;
    final List<Region> inner = new ArrayList<>();
    final List<Task> tasks = new ArrayList<>();

    /** The first marks the lanes that are busy here. */
    final List<Carry> carries = new ArrayList<>();

    /** The nodes from outside that it reads. */
    final Ints imports = new Ints(32);

    boolean loops;
    LongPredicate allowsMoreThan = laps -> laps == 0;

    /** The nodes that mark its bounds. */
    int start;

    int end;

    Region(@Nullable Region parent) {
        this.parent = parent;
    }

    boolean isOpen() {
        return end == 0;
    }

    Carry busy() {
        return carries.get(0);
    }
}
