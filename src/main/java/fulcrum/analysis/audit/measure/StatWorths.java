package fulcrum.analysis.audit.measure;

import fulcrum.game.Actor;
import fulcrum.game.Creation;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import fulcrum.scenario.Change;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What one more point of each stat does for the player characters as they are written. All the players of a side get it
 * together, and sides count equally, so their order cannot matter.
 *
 * @param priced whether the game's creation rules trade these stats for each other
 * @param swing the players' score with every stat at its worst, and at its best; left out if the stats plainly matter
 * @param settled whether the result is so certain that nothing could move it
 */
public record StatWorths(
        List<Actor> players, boolean priced, List<Worth> worths, List<Estimate> swing, boolean settled) {
    /**
     * @param group the same for stats that can be compared
     * @param tests how many conflicts call on it, for the average player; 1 if the game does not say
     */
    public record Stat(String name, String path, String group, double tests, boolean grows, Kind.Whole range) {}

    /** @param change in the score, for one point more; below 0 if less is better */
    public record Worth(Stat stat, Estimate change) {
        public Estimate gain() {
            return change.value() < 0 ? change.times(-1) : change;
        }

        public Estimate perTest() {
            return gain().times(1 / stat.tests());
        }
    }

    private static final int WIDEST = 100;
    private static final double PLAINLY_MATTER = 0.4;
    private static final double SETTLED = 0.05;

    static StatWorths of(Evidence evidence) {
        Scenario scenario = evidence.scenario();
        Matches matches = evidence.matches(Evidence.Part.STATS);
        List<List<Actor>> sides = Side.all(scenario).stream()
                .map(side -> side.members().stream()
                        .filter(scenario.game()::isPlayer)
                        .toList())
                .filter(members -> !members.isEmpty())
                .toList();
        List<Actor> players = sides.stream().flatMap(List::stream).toList();
        matches.budget().require(matches.usual().setUp());
        List<Stat> created = created(scenario, players);
        List<Stat> stats = created.isEmpty() && !players.isEmpty() ? fixed(scenario, players.get(0)) : created;

        List<Worth> worths = new ArrayList<>();
        boolean settled = !stats.isEmpty();
        for (Stat stat : stats) {
            // A stat that has no like is weighed only to see whether any stat matters.
            if (reach(worths) > PLAINLY_MATTER
                    && stats.stream()
                                    .filter(other -> other.group().equals(stat.group()))
                                    .count()
                            == 1) {
                continue;
            }
            List<Estimate> changes = new ArrayList<>();
            for (List<Actor> side : stat.tests() == 0 ? List.<List<Actor>>of() : sides) {
                List<Estimate> scores = matches
                        .scores(List.of(
                                moved(scenario, side, Map.of(stat, -1)), moved(scenario, side, Map.of(stat, 1))))
                        .stream()
                        .flatMap(outcome -> outcome.value().map(Matches.Score::score).stream())
                        .toList();
                double apart = side.stream()
                        .mapToInt(actor -> value(scenario, actor, stat, 1) - value(scenario, actor, stat, -1))
                        .average()
                        .orElse(0);
                if (scores.size() == 2 && apart > 0) {
                    changes.add(scores.get(1).minus(scores.get(0)).times(1 / apart));
                    settled &= scores.stream().allMatch(score -> Math.abs(score.value() - 0.5) > 0.5 - SETTLED);
                }
            }
            if (stat.tests() == 0 || !changes.isEmpty()) {
                worths.add(new Worth(stat, changes.isEmpty() ? Estimate.exactly(0) : Estimate.mean(changes)));
            }
        }
        return new StatWorths(players, !created.isEmpty(), worths, swing(scenario, sides, worths, matches), settled);
    }

    /** How far the weightiest stat would move the score over its whole range, at the same pace. */
    private static double reach(List<Worth> worths) {
        return worths.stream()
                .mapToDouble(worth -> worth.gain().low()
                        * (worth.stat().range().max() - worth.stat().range().min()))
                .max()
                .orElse(0);
    }

    private static List<Estimate> swing(
            Scenario scenario, List<List<Actor>> sides, List<Worth> worths, Matches matches) {
        if (worths.isEmpty()
                || reach(worths) > PLAINLY_MATTER
                || worths.stream().anyMatch(worth -> width(worth.stat().range()) > WIDEST)) {
            return List.of();
        }
        List<Estimate> swing = new ArrayList<>();
        for (int direction : List.of(-WIDEST, WIDEST)) {
            Map<Stat, Integer> steps = new LinkedHashMap<>();
            worths.forEach(worth -> steps.put(worth.stat(), worth.change().value() < 0 ? -direction : direction));
            List<Estimate> scores =
                    matches
                            .scores(sides.stream()
                                    .map(side -> moved(scenario, side, steps))
                                    .toList())
                            .stream()
                            .flatMap(outcome -> outcome.value().map(Matches.Score::score).stream())
                            .toList();
            if (scores.size() < sides.size()) {
                return List.of();
            }
            swing.add(Estimate.mean(scores));
        }
        return swing;
    }

    private static long width(Kind.Whole range) {
        return (long) range.max() - range.min();
    }

    private static List<Stat> created(Scenario scenario, List<Actor> players) {
        Map<String, Actor> entries = new LinkedHashMap<>();
        players.forEach(player -> entries.putIfAbsent(player.entry().key(), player));
        Map<String, List<Creation.Stat>> byPath = entries.values().stream()
                .flatMap(player -> scenario.game().creation(scenario, player).stream())
                .flatMap(creation -> creation.stats().stream())
                .collect(Collectors.groupingBy(Creation.Stat::path, LinkedHashMap::new, Collectors.toList()));
        List<Stat> stats = new ArrayList<>();
        byPath.forEach((path, each) -> {
            if (each.size() == entries.size()
                    && slot(scenario, players.get(0), path).kind() instanceof Kind.Whole range) {
                Creation.Stat stat = each.get(0);
                stats.add(new Stat(
                        stat.name(),
                        path,
                        stat.shared() ? "" : path,
                        each.stream()
                                .mapToDouble(Creation.Stat::tests)
                                .average()
                                .orElseThrow(),
                        each.stream().anyMatch(Creation.Stat::grows),
                        range));
            }
        });
        return stats;
    }

    /** The bounded numbers on the sheet that play never changes. Those with the same bounds and default are alike. */
    private static List<Stat> fixed(Scenario scenario, Actor player) {
        Set<String> changing = scenario.game().metrics(player).stream()
                .map(gauge -> Words.key(gauge.name()))
                .collect(Collectors.toSet());
        List<Stat> stats = new ArrayList<>();
        for (Field<?> field : scenario.game().characterFields()) {
            String last = field.name().substring(field.name().lastIndexOf('.') + 1);
            if (field.kind() instanceof Kind.Whole range
                    && width(range) <= WIDEST
                    && Stream.of(last, field.name(), "final-" + last)
                            .map(Words::key)
                            .noneMatch(changing::contains)
                    && scenario.cast().stream()
                            .allMatch(actor ->
                                    slot(scenario, actor, field.name()).value().isPresent())) {
                stats.add(new Stat(last, field.name(), range + field.defaultWords(), 1, false, range));
            }
        }
        return stats;
    }

    static Slot slot(Scenario scenario, Actor character, String path) {
        return scenario.resolve(ScenarioEdits.path(character, path));
    }

    private static int value(Scenario scenario, Actor character, Stat stat, int step) {
        int now =
                Numerals.decimal(slot(scenario, character, stat.path()).shown()).intValue();
        return Math.max(stat.range().min(), Math.min(stat.range().max(), now + step));
    }

    private static Matches.Setup moved(Scenario scenario, List<Actor> side, Map<Stat, Integer> steps) {
        Map<String, Change> changes = new LinkedHashMap<>();
        side.forEach(actor -> steps.forEach((stat, step) -> {
            Slot slot = slot(scenario, actor, stat.path());
            changes.put(slot.path(), Change.of(slot, Integer.toString(value(scenario, actor, stat, step))));
        }));
        return new Matches.Setup(() -> scenario.with(List.copyOf(changes.values())), side);
    }
}
