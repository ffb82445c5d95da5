package fulcrum.game;

import fulcrum.strategy.Option;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * How a scenario is to be written down. Characters go by {@link Actor#name}.
 *
 * @param open whose decisions are left to the solver, besides those whose strategy is {@code optimal}
 * @param forbidden the options that each character may not use
 * @param metrics the names of the only metrics wanted; all are if it is empty
 */
public record Play(Set<Watch> watched, Set<String> open, Map<String, Set<Option>> forbidden, Set<String> metrics) {
    public static final Play AS_WRITTEN = new Play(Set.of(), Set.of(), Map.of(), Set.of());
    public static final Play TOLD = AS_WRITTEN.watching(Watch.STORY);

    /** What can be observed along the way. Each makes the program longer. */
    public enum Watch {
        /** How often each line of each strategy fires: see {@link Compiled#lines}. */
        LINES,
        /** How often each action is legal, and taken: see {@link Agent#actionObservation}. */
        ACTIONS,
        /** The game's distributions: see {@link Compiled#plots}. */
        PLOTS,
        /** What the lines could read at each open decision: see {@link fulcrum.strategy.Feature#observation}. */
        FEATURES,
        /** What the rules say as they go, for the narrator. */
        STORY,
        /** How often each block of a rules file is reached. */
        BLOCKS
    }

    public Play watching(Watch... wanted) {
        return new Play(Set.copyOf(List.of(wanted)), open, forbidden, metrics);
    }

    public Play leavingOpen(Collection<Actor> characters) {
        return new Play(watched, characters.stream().map(Actor::name).collect(Collectors.toSet()), forbidden, metrics);
    }

    public Play forbidding(Option option, Collection<Actor> characters) {
        Map<String, Set<Option>> more = new HashMap<>(forbidden);
        for (Actor character : characters) {
            Set<Option> options = new HashSet<>(more.getOrDefault(character.name(), Set.of()));
            options.add(option);
            more.put(character.name(), options);
        }
        return new Play(watched, open, more, metrics);
    }

    public Play measuringOnly(Collection<Measured> wanted) {
        return new Play(
                watched, open, forbidden, wanted.stream().map(Measured::name).collect(Collectors.toSet()));
    }
}
