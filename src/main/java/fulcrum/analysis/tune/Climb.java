package fulcrum.analysis.tune;

import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Variation;
import fulcrum.dice.Xoshiro;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches a space that is too large to list. It starts from the file's own values and from a scattering of others,
 * then tries the neighbours of the best few until those have no neighbours left.
 */
final class Climb implements CandidateSource {
    private static final int SCATTERED = 200;
    private static final int LEADERS = 4;

    private final List<Variation> axes;
    private final Grid.Point home;
    private final Xoshiro luck;
    private final long most;
    private final Set<Grid.Point> tried = new HashSet<>();

    Climb(Grid grid, long seed, long most) {
        this.axes = grid.axes();
        this.home = new Grid.Point(axes.stream()
                .map(axis -> Collections.min(axis.ascending(), Comparator.comparingDouble(axis::distance)))
                .toList());
        this.luck = new Xoshiro(seed, 0);
        this.most = most;
    }

    @Override
    public List<Grid.Point> next(Collection<Candidate> field) {
        Stream<Grid.Point> proposed = field.isEmpty()
                ? Stream.of(
                                Stream.of(home),
                                neighbours(home),
                                Stream.generate(this::anywhere).limit(Math.min(SCATTERED, most / 4)))
                        .flatMap(points -> points)
                : field.stream()
                        .sorted(Candidate.BEST_FIRST)
                        .limit(LEADERS)
                        .flatMap(leader -> neighbours(leader.point()));
        List<Grid.Point> wave = proposed.filter(point -> !tried.contains(point))
                .distinct()
                .limit(most - tried.size())
                .toList();
        tried.addAll(wave);
        return wave;
    }

    private Grid.Point anywhere() {
        return new Grid.Point(axes.stream()
                .map(axis -> (int) (luck.nextDouble() * axis.size()))
                .toList());
    }

    /** A move along one path; or a trade, which gives back some of one change for a step along another path. */
    private Stream<Grid.Point> neighbours(Grid.Point point) {
        Stream<Grid.Point> trades = eachAxis(axis -> givenBack(point, axis))
                .flatMap(smaller -> Stream.concat(Stream.of(smaller), eachAxis(axis -> moves(smaller, axis, 1))));
        return Stream.concat(eachAxis(axis -> moves(point, axis, Integer.MAX_VALUE)), trades);
    }

    private Stream<Grid.Point> eachAxis(Function<Integer, Stream<Grid.Point>> points) {
        return IntStream.range(0, axes.size()).boxed().flatMap(points);
    }

    /** To the file's own value, or one step towards it. */
    private Stream<Grid.Point> givenBack(Grid.Point point, int axis) {
        Variation path = axes.get(axis);
        return Stream.concat(Stream.of(point.with(axis, home.at(axis))), moves(point, axis, 1))
                .filter(moved -> path.distance(moved.at(axis)) < path.distance(point.at(axis)));
    }

    /** To any other word; or by 1, 2, 4, ... places among numbers, up to the reach. */
    private Stream<Grid.Point> moves(Grid.Point point, int axis, int reach) {
        List<Integer> order = axes.get(axis).ascending();
        int here = order.indexOf(point.at(axis));
        return IntStream.range(0, order.size())
                .filter(place -> {
                    int stride = Math.abs(place - here);
                    return axes.get(axis).isNumeric() ? stride <= reach && Integer.bitCount(stride) == 1 : stride > 0;
                })
                .mapToObj(place -> point.with(axis, order.get(place)));
    }
}
