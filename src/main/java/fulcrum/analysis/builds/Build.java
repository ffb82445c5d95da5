package fulcrum.analysis.builds;

import fulcrum.game.Creation;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One new character.
 *
 * @param stats in the order of {@link Creation#stats}
 * @param choices what it takes besides, such as its weapon, by path
 */
public record Build(List<Integer> stats, Map<String, String> choices) {
    public static final int MOST = 20_000;

    /** Whether there are some builds, and not too many to try. */
    public static boolean areFew(Creation creation) {
        int count = upToTheLimit(creation).size();
        return count > 0 && count <= MOST;
    }

    /** Every way to spend the points, with no choices made. */
    static List<Build> all(Creation creation) {
        List<Build> builds = upToTheLimit(creation);
        if (builds.isEmpty()) {
            throw new Refusal("No build is legal: " + creation.points() + " points cannot be shared among "
                    + Numbers.count(creation.stats().size(), "stat") + " of " + creation.min() + " to " + creation.max()
                    + " each.");
        }
        if (builds.size() > MOST) {
            throw new Refusal("There are more builds than the limit of " + Numbers.count(MOST)
                    + ". Narrow the creation rules, with fewer points or closer bounds.");
        }
        return builds;
    }

    private static List<Build> upToTheLimit(Creation creation) {
        List<Build> builds = new ArrayList<>();
        spend(creation, List.of(), creation.points(), builds);
        return builds;
    }

    private static void spend(Creation creation, List<Integer> soFar, int left, List<Build> builds) {
        int toCome = creation.stats().size() - soFar.size();
        if (left < toCome * creation.min() || left > toCome * creation.max() || builds.size() > MOST) {
            return;
        }
        if (toCome == 0) {
            builds.add(new Build(soFar, Map.of()));
            return;
        }
        for (int value = creation.min(); value <= creation.max(); value++) {
            spend(creation, Stream.concat(soFar.stream(), Stream.of(value)).toList(), left - value, builds);
        }
    }

    /** These stats with each combination of the choices. */
    List<Build> outfits(Creation creation) {
        Stream<Build> outfits = Stream.of(this);
        for (Map.Entry<String, List<String>> choice : new TreeMap<>(creation.choices()).entrySet()) {
            outfits = outfits.flatMap(
                    build -> choice.getValue().stream().map(value -> build.choosing(choice.getKey(), value)));
        }
        return outfits.toList();
    }

    /** With one more point than the rules give. */
    Build raising(int stat) {
        List<Integer> raised = new ArrayList<>(stats);
        raised.set(stat, stats.get(stat) + 1);
        return new Build(raised, choices);
    }

    /** Least for the build whose stats are most alike. */
    int unevenness() {
        return stats.stream().mapToInt(value -> value * value).sum();
    }

    /** All that a character needs to become this build, by path. */
    Map<String, String> values(Creation creation) {
        Map<String, String> values = new LinkedHashMap<>(creation.kit());
        for (int i = 0; i < stats.size(); i++) {
            values.put(creation.stats().get(i).path(), stats.get(i).toString());
        }
        values.putAll(choices);
        return values;
    }

    /** "strength 5, speed 10, perception 4, aptitude 1 (rapier)" */
    public String told(Creation creation) {
        return IntStream.range(0, stats.size())
                        .mapToObj(i -> creation.stats().get(i).name() + " " + stats.get(i))
                        .collect(Collectors.joining(", "))
                + chosen();
    }

    /** "5/10/4/1 (rapier)" */
    public String brief() {
        return stats.stream().map(String::valueOf).collect(Collectors.joining("/")) + chosen();
    }

    private String chosen() {
        return choices.isEmpty() ? "" : " (" + String.join(", ", choices.values()) + ")";
    }

    private Build choosing(String path, String value) {
        Map<String, String> more = new TreeMap<>(choices);
        more.put(path, value);
        return new Build(stats, more);
    }
}
