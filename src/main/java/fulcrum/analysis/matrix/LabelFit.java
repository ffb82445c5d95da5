package fulcrum.analysis.matrix;

import fulcrum.analysis.variant.LabelColumn;
import fulcrum.analysis.variant.Noise;
import fulcrum.result.Estimate;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Label;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.apache.commons.math3.stat.descriptive.rank.Median;

/**
 * The typical strength at each value of a label, such as a challenge rating. It is an isotonic regression on medians:
 * it assumes only that strength moves one way with the label, and the very outliers that it looks for do not bend it.
 */
final class LabelFit {
    /** Those who share a label, strongest first. */
    record Level(String label, List<Strength> members, double typical) {}

    record Rating(Strength entry, Level listed, Level playsLike) {
        /** How far it is from what is typical of its label. */
        Estimate gap() {
            return entry.mean().minus(Estimate.exactly(listed.typical()));
        }
    }

    private final List<Level> levels = new ArrayList<>();

    /** @param strengths strongest first */
    LabelFit(List<Strength> strengths, LabelColumn column) {
        List<Strength> listed = strengths.stream()
                .filter(entry -> column.labels().get(entry.position()).isPresent())
                .toList();
        Function<Strength, Label> label =
                entry -> column.labels().get(entry.position()).orElseThrow();
        List<Strength> numbered = listed.stream()
                .filter(entry -> label.apply(entry).number().isPresent())
                .toList();
        // Among numbers, a word such as "n/a" is no label.
        boolean numbers = 2 * numbered.size() > listed.size();
        List<Strength> labelled = numbers ? numbered : listed;
        // Words, such as "rare", have no order but that of their strength.
        ToDoubleFunction<List<Strength>> order =
                group -> numbers ? label.apply(group.get(0)).number().orElseThrow() : median(group);
        List<List<Strength>> groups = labelled.stream()
                .collect(Collectors.groupingBy(
                        entry -> numbers
                                ? label.apply(entry).number().toString()
                                : Words.key(label.apply(entry).text()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .sorted(Comparator.comparingDouble(order))
                .toList();
        double[] typical = isotonic(groups, direction(groups));
        for (int i = 0; i < groups.size(); i++) {
            levels.add(new Level(label.apply(groups.get(i).get(0)).text(), groups.get(i), typical[i]));
        }
    }

    /** In the order of the labels. */
    List<Level> levels() {
        return levels;
    }

    List<Rating> ratings() {
        List<Rating> ratings = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            for (Strength entry : levels.get(i).members()) {
                ratings.add(new Rating(entry, levels.get(i), levels.get(nearest(entry.value(), i))));
            }
        }
        return ratings;
    }

    /** Those who play like another label, beyond luck: the furthest from their own first. */
    List<Rating> misrated() {
        List<Rating> ratings = ratings();
        Noise noise = Noise.among(ratings.size());
        return ratings.stream()
                .filter(rating ->
                        !rating.playsLike().label().equals(rating.listed().label()))
                .filter(rating -> noise.sign(rating.gap()) != 0)
                .sorted(Comparator.comparingDouble(
                        rating -> -Math.abs(rating.gap().value())))
                .toList();
    }

    /** Of several levels that are as typical, the nearest to its own. */
    private int nearest(double strength, int own) {
        int best = own;
        for (int i = 0; i < levels.size(); i++) {
            double gain = Math.abs(levels.get(best).typical() - strength)
                    - Math.abs(levels.get(i).typical() - strength);
            if (gain > Noise.ROUNDING || (gain >= -Noise.ROUNDING && Math.abs(i - own) < Math.abs(best - own))) {
                best = i;
            }
        }
        return best;
    }

    /** A label may count down, as a rank does. */
    private static int direction(List<List<Strength>> groups) {
        double[] places = IntStream.range(0, groups.size()).asDoubleStream().toArray();
        double[] medians = groups.stream().mapToDouble(LabelFit::median).toArray();
        return groups.size() > 1 && new SpearmansCorrelation().correlation(places, medians) < 0 ? -1 : 1;
    }

    /** Pools adjacent violators. */
    private static double[] isotonic(List<List<Strength>> groups, int direction) {
        double[] typical = new double[groups.size()];
        Deque<Integer> poolStarts = new ArrayDeque<>();
        for (int last = 0; last < groups.size(); last++) {
            int first = last;
            double value = median(groups.get(last));
            while (first > 0 && direction * (value - typical[first - 1]) < 0) {
                first = poolStarts.pop();
                value = median(groups.subList(first, last + 1).stream()
                        .flatMap(List::stream)
                        .toList());
            }
            poolStarts.push(first);
            Arrays.fill(typical, first, last + 1, value);
        }
        return typical;
    }

    private static double median(List<Strength> entries) {
        return new Median()
                .evaluate(entries.stream().mapToDouble(Strength::value).toArray());
    }
}
