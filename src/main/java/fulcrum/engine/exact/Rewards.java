package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.engine.Hashing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What happens between two states that no state remembers. Each distinct run of such changes has a number. */
final class Rewards {
    static final int NOTHING = 0;

    private static final int RECENT_BITS = 10;

    sealed interface Change {}

    /**
     * Adds to the part of a variable that states do not hold.
     *
     * @param resets whether that part is dropped first, because the variable is set anew
     */
    record Tallied(int register, boolean resets, long amount) implements Change {}

    record Seen(int observation, Counts.Cell cell) implements Change {}

    /** Always numbered after the effect that comes before it. */
    record Effect(int before, Change change) {}

    private final List<Effect> effects = new ArrayList<>(List.of(new Effect(NOTHING, new Tallied(0, false, 0))));
    private final Map<Effect, Integer> numbers = new HashMap<>();
    private final int[] recent = new int[1 << RECENT_BITS];

    int then(int before, Change change) {
        return numbers.computeIfAbsent(new Effect(before, change), effect -> {
            effects.add(effect);
            return effects.size() - 1;
        });
    }

    /** The same as {@link #then}, but quick enough for every edge. */
    int thenTallied(int before, int register, boolean resets, long amount) {
        int place = Hashing.of((before * 8191L + register) * 8191 + amount, RECENT_BITS);
        Effect effect = effects.get(recent[place]);
        boolean known = effect.before() == before
                && effect.change() instanceof Tallied last
                && last.register() == register
                && last.resets() == resets
                && last.amount() == amount;
        if (!known) {
            recent[place] = then(before, new Tallied(register, resets, amount));
        }
        return recent[place];
    }

    int size() {
        return effects.size();
    }

    Effect get(int number) {
        return effects.get(number);
    }
}
