package fulcrum.engine.sample.circuit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** Part of a circuit that only some lanes play: a loop, or a branch large enough to be worth skipping. */
final class Region extends Item {
    final @Nullable Region parent;
    final List<Item> items = new ArrayList<>();

    /** The first marks the lanes that are busy here. */
    final List<Carry> carries = new ArrayList<>();

    /** The nodes from outside that it reads. */
    final List<Node> imports = new ArrayList<>();

    boolean open = true;
    boolean loops;
    LongPredicate allowsMoreThan = laps -> laps == 0;

    /** The position just after its last item. */
    int end;

    Region(@Nullable Region parent) {
        this.parent = parent;
    }

    Carry busy() {
        return carries.get(0);
    }
}
