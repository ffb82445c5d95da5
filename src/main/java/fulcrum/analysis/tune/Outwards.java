package fulcrum.analysis.tune;

import fulcrum.analysis.variant.Grid;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Lists every candidate, smallest change first. Once one surely meets the targets, none further out can win. */
final class Outwards implements CandidateSource {
    private static final int FIRST_WAVE = 64;
    private static final int LARGEST_WAVE = 1_024;

    private final NavigableMap<Departure, List<Grid.Point>> rings;
    private int wanted = FIRST_WAVE;

    Outwards(Grid grid) {
        rings = grid.points().stream()
                .collect(Collectors.groupingBy(point -> Departure.of(grid, point), TreeMap::new, Collectors.toList()));
    }

    @Override
    public List<Grid.Point> next(Collection<Candidate> field) {
        if (field.stream().anyMatch(Candidate::surelyMeets)) {
            return List.of();
        }
        List<Grid.Point> wave = new ArrayList<>();
        while (wave.size() < wanted && !rings.isEmpty()) {
            wave.addAll(rings.pollFirstEntry().getValue());
        }
        wanted = Math.min(LARGEST_WAVE, 2 * wanted);
        return wave;
    }
}
