package fulcrum.scenario;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One value of a scenario, whether the file gives it or not.
 *
 * @param segments its full path
 * @param field its declaration, or that of the map that it is in
 * @param value what it is now; empty if the game works it out, or if it is simply absent
 * @param given whether the file or an override gives it
 * @param at where the value is, or else the nearest section around it
 */
public record Slot(
        List<Segment> segments, Field<?> field, Kind<?> kind, Optional<Node> value, boolean given, Location at) {

    /** One step of a path: a key, or else the item of a list at this position from 1, which may have a name too. */
    public record Segment(Name name, int position) {
        public static Segment of(String key) {
            return new Segment(Name.of(key, Location.of(key)), 0);
        }

        /** What an item of a list is called, unless it goes only by its position. */
        public Optional<String> ownName() {
            return Optional.of(name.text()).filter(text -> !text.equals(Integer.toString(position)));
        }

        boolean answersTo(String key) {
            return name.key().equals(key)
                    || (position > 0 && Integer.toString(position).equals(key));
        }
    }

    /** Such as {@code characters.brogan.attributes.physical}. */
    public String path() {
        return path(segments);
    }

    static String path(List<Segment> segments) {
        return segments.stream().map(segment -> segment.name().text()).collect(Collectors.joining("."));
    }

    /** The value as it would be typed after {@code --set}; empty if there is none. */
    public String shown() {
        return value.map(Node::shown).orElse("");
    }

    /** Whether it is one of the game's settings or rulings. */
    public boolean isSetting() {
        return segments.get(0).answersTo(Paths.SETTINGS);
    }
}
