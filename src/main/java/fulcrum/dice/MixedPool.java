package fulcrum.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Independent dice of several kinds, before any is kept or dropped. How many there are of each is itself random. */
record MixedPool(List<Odds> kinds, List<Counts> counts) {
    /** An entry of {@code counts} takes as much memory as this many plain chances. */
    private static final long ENTRY = 40;

    /** With this chance, there are so many dice of each kind. */
    record Counts(double chance, List<Integer> dice) {
        static Counts of(double chance, int... dice) {
            return new Counts(chance, Arrays.stream(dice).boxed().toList());
        }

        int total() {
            return dice.stream().mapToInt(Integer::intValue).sum();
        }
    }

    static MixedPool of(Distribution count, Odds die) {
        return new MixedPool(
                List.of(die),
                count.outcomes()
                        .mapToObj(dice -> Counts.of(count.chance(dice), dice))
                        .toList());
    }

    static void add(List<Counts> counts, Counts another) {
        RollLimits.checkHeld(ENTRY * counts.size());
        counts.add(another);
    }

    /** These dice and those, rolled together. */
    MixedPool and(MixedPool other) {
        List<Counts> both = new ArrayList<>();
        for (Counts mine : counts) {
            for (Counts theirs : other.counts) {
                add(both, new Counts(mine.chance() * theirs.chance(), joined(mine.dice(), theirs.dice())));
            }
        }
        return new MixedPool(joined(kinds, other.kinds), both);
    }

    Distribution total(Selection selection, Algebra algebra) {
        KeptTotal ranking = new KeptTotal(
                selection,
                algebra,
                kinds.stream().map(kind -> kind.cutAt(Algebra.NEGLIGIBLE)).toArray(Distribution[]::new));
        for (Counts each : counts) {
            ranking.addPool(
                    each.chance(),
                    each.dice().stream().mapToInt(Integer::intValue).toArray());
        }
        return ranking.total();
    }

    /** Whether a die with no highest (or no lowest) result can be among those that are added up. */
    boolean addsEndlessDie(Selection selection, boolean above) {
        return !selection.counts()
                && counts.stream().anyMatch(each -> {
                    Selection.Window window = selection.window(each.total());
                    int endless = IntStream.range(0, kinds.size())
                            .filter(kind -> above
                                    ? kinds.get(kind).endlessAbove()
                                    : kinds.get(kind).endlessBelow())
                            .map(each.dice()::get)
                            .sum();
                    return window.kept() > 0 && endless > (above ? window.above() : window.below());
                });
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
