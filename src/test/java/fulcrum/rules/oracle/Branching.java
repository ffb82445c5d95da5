package fulcrum.rules.oracle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;

/** Follows every way that a trial can go, by playing it again from the start for each. */
final class Branching {
    /** There are more ways than it is worth following. */
    static final class TooManyWays extends RuntimeException {
        TooManyWays() {
            super(null, null, false, false);
        }
    }

    /** One way: how likely it is, and what came of it. */
    record Way<T>(BigFraction chance, T result) {}

    /** A point at which play can go several ways. With no chances, it is a free choice among them. */
    private record Fork(int ways, List<BigFraction> chances) {}

    private final List<Integer> taken;
    private final List<Fork> forks = new ArrayList<>();

    private Branching(List<Integer> start) {
        taken = new ArrayList<>(start);
    }

    /** Every way, for a trial that has no free choices. */
    static <T> List<Way<T>> ways(int most, Function<Branching, T> trial) {
        return ways(most, trial, result -> 0.0);
    }

    /** Every way, when each free choice is the one that makes the mean of the aim highest. */
    static <T> List<Way<T>> ways(int most, Function<Branching, T> trial, Function<T, Double> aim) {
        return new Search<>(new int[] {most}, trial, aim).from(List.of());
    }

    static <T> double mean(List<Way<T>> ways, Function<T, Double> value) {
        return ways.stream()
                .mapToDouble(way -> way.chance().doubleValue() * value.apply(way.result()))
                .sum();
    }

    /** A position among these, each with its chance. */
    int byChance(List<BigFraction> chances) {
        return fork(new Fork(chances.size(), chances));
    }

    /** A position below this count, each as likely. */
    int evenly(int count) {
        return byChance(Collections.nCopies(count, new BigFraction(1, count)));
    }

    int freely(int count) {
        return fork(new Fork(count, List.of()));
    }

    private int fork(Fork fork) {
        forks.add(fork);
        if (taken.size() < forks.size()) {
            taken.add(0);
        }
        return taken.get(forks.size() - 1);
    }

    private record Search<T>(int[] left, Function<Branching, T> trial, Function<T, Double> aim) {
        /** Plays the first way that starts so, and then the others that part from it, the latest first. */
        List<Way<T>> from(List<Integer> start) {
            if (left[0]-- == 0) {
                throw new TooManyWays();
            }
            Branching first = new Branching(start);
            List<Way<T>> ways = List.of(new Way<>(BigFraction.ONE, trial.apply(first)));
            for (int depth = first.forks.size() - 1; depth >= start.size(); depth--) {
                Fork fork = first.forks.get(depth);
                List<Way<T>> all = new ArrayList<>();
                for (int i = 0; i < fork.ways(); i++) {
                    List<Way<T>> branch = i == 0
                            ? ways
                            : from(Stream.concat(first.taken.stream().limit(depth), Stream.of(i))
                                    .toList());
                    if (!fork.chances().isEmpty()) {
                        BigFraction chance = fork.chances().get(i);
                        branch.forEach(way -> all.add(new Way<>(way.chance().multiply(chance), way.result())));
                    } else if (i == 0 || mean(branch, aim) > mean(all, aim)) {
                        all.clear();
                        all.addAll(branch);
                    }
                }
                ways = all;
            }
            return ways;
        }
    }
}
