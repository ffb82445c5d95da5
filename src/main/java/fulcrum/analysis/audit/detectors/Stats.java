package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.audit.measure.StatWorths;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What the detectors of stats share. */
final class Stats {
    /** A point that gains less than this does next to nothing. */
    static final double NOTHING = 0.003;

    /** Stats are compared only where the best gains this much. */
    static final double MATTERS = 0.015;

    private Stats() {}

    /** Each set of stats that can be compared, from the most valuable. */
    static List<List<StatWorths.Worth>> comparable(StatWorths stats) {
        return stats.worths().stream()
                .filter(worth -> worth.stat().tests() > 0 && !worth.stat().grows())
                .sorted(Comparator.comparingDouble(worth -> -worth.perTest().value()))
                .collect(Collectors.groupingBy(worth -> worth.stat().group(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1)
                .toList();
    }

    /** How far one is ahead of so many times the other: both in all and for each conflict that tests it. */
    static Estimate ahead(StatWorths.Worth one, double times, StatWorths.Worth other) {
        Estimate inAll = one.gain().minus(other.gain().times(times));
        Estimate each = one.perTest().minus(other.perTest().times(times));
        return inAll.value() < each.value() ? inAll : each;
    }

    static String compared(StatWorths stats, StatWorths.Worth one, StatWorths.Worth other) {
        return "for " + Side.names(stats.players()) + ", one step in "
                + one.stat().name() + " is worth " + Phrases.wins(one.gain()) + ", and one in "
                + other.stat().name() + " " + Phrases.wins(other.gain());
    }

    static Chart chart(List<StatWorths.Worth> group) {
        Chart.Builder chart = Phrases.bars("What one step in each stat is worth", "Stat", "Change in the win rate");
        group.forEach(worth -> chart.add(worth.stat().name(), worth.gain()));
        return chart.build("A step in " + group.get(0).stat().name() + " is worth most.");
    }
}
