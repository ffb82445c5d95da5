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
    private static final int MOST = Creation.MOST_BUILDS;

    /** Every legal build, without those choices that are left to whatever serves it best. */
    static List<Build> all(Creation creation) {
        List<Build> builds = upToTheLimit(creation);
        if (builds.isEmpty() && !(creation.allowed() instanceof Creation.TooMany)) {
            throw new Refusal("No build is legal: "
                    + (creation.allowed() instanceof Creation.Points budget
                            ? budget.points() + " points cannot be shared among "
                                    + Numbers.count(creation.stats().size(), "stat") + " of " + budget.min() + " to "
                                    + budget.max() + " each."
                            : "no combination under `build:` meets its `require`s."));
        }
        if (builds.isEmpty() || builds.size() > MOST) {
            throw new Refusal("There are more builds than the limit of " + Numbers.count(MOST)
                    + ", or more than 1,000,000 combinations to sift for them."
                    + " Narrow the creation rules, with fewer points or closer bounds.");
        }
        return builds;
    }

    private static List<Build> upToTheLimit(Creation creation) {
        List<Build> builds = new ArrayList<>();
        if (creation.allowed() instanceof Creation.Points budget) {
            spend(budget, creation.stats().size(), List.of(), budget.points(), builds);
        } else if (creation.allowed() instanceof Creation.Listed listed) {
            listed.builds().forEach(legal -> builds.add(new Build(legal.stats(), new TreeMap<>(legal.choices()))));
        }
        return builds;
    }

    private static void spend(Creation.Points budget, int stats, List<Integer> soFar, int left, List<Build> builds) {
        int toCome = stats - soFar.size();
        if (left < toCome * budget.min() || left > toCome * budget.max() || builds.size() > MOST) {
            return;
        }
        if (toCome == 0) {
            builds.add(new Build(soFar, Map.of()));
            return;
        }
        for (int value = budget.min(); value <= budget.max(); value++) {
            spend(budget, stats, Stream.concat(soFar.stream(), Stream.of(value)).toList(), left - value, builds);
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

    /** With another value for one stat, whether or not the rules give it. */
    Build with(int stat, int value) {
        List<Integer> changed = new ArrayList<>(stats);
        changed.set(stat, value);
        return new Build(changed, choices);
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
        return choices.isEmpty()
                ? ""
                : stats.isEmpty()
                        ? String.join(", ", choices.values())
                        : " (" + String.join(", ", choices.values()) + ")";
    }

    private Build choosing(String path, String value) {
        Map<String, String> more = new TreeMap<>(choices);
        more.put(path, value);
        return new Build(stats, more);
    }
}
