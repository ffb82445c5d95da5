package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What happens between two states that no state remembers. Each distinct run of such changes has a number. */
final class Effects {
    static final int NOTHING = 0;

    sealed interface Change {}

    /** To the part of a variable that states do not hold. */
    record Added(int register, long amount) implements Change {}

    /** That part is dropped, because the variable is set anew. */
    record Reset(int register) implements Change {}

    record Seen(int observation, Counts.Cell cell) implements Change {}

    /** Always numbered after the effect that comes before it. */
    record Effect(int before, Change change) {}

    private final List<Effect> effects = new ArrayList<>(List.of(new Effect(NOTHING, new Added(0, 0))));
    private final Map<Effect, Integer> numbers = new HashMap<>();

    int then(int before, Change change) {
        return numbers.computeIfAbsent(new Effect(before, change), effect -> {
            effects.add(effect);
            return effects.size() - 1;
        });
    }

    int size() {
        return effects.size();
    }

    Effect get(int number) {
        return effects.get(number);
    }
}
