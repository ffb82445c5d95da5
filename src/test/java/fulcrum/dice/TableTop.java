package fulcrum.dice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The slow, obvious oracle: it puts dice on the table one at a time, and follows every way they can fall. */
record TableTop(
        List<Integer> faces, IntPredicate rerollOnce, IntPredicate rerollAlways, IntPredicate explodes, String how) {
    /** Ways less likely than this are abandoned, so the chances add up to a little under 1. */
    private static final double ABANDONED = 1e-12;

    /** The dice on the table, the rolls still owed, and the part-rolled die that the next roll joins. */
    private record Table(List<Integer> dice, int owed, int owedThatCannotExplode, int joining) {}

    /** Every handful that {@code count} dice can end as, sorted, with its chance. */
    Map<List<Integer>, Double> handfuls(int count) {
        Map<List<Integer>, Double> ended = new HashMap<>();
        Map<Table, Double> tables = Map.of(new Table(List.of(), count, 0, 0), 1.0);
        Map<Integer, Double> oneRoll = oneRoll();
        while (!tables.isEmpty()) {
            Map<Table, Double> next = new HashMap<>();
            tables.forEach((table, chance) -> {
                if (table.owed() + table.owedThatCannotExplode() == 0) {
                    ended.merge(table.dice(), chance, Double::sum);
                } else if (chance > ABANDONED) {
                    oneRoll.forEach((face, odds) -> next.merge(after(table, face), chance * odds, Double::sum));
                }
            });
            tables = next;
        }
        return ended;
    }

    private Table after(Table table, int face) {
        if (table.owedThatCannotExplode() > 0) {
            return new Table(with(table.dice(), face), table.owed(), table.owedThatCannotExplode() - 1, 0);
        }
        if (!explodes.test(face)) {
            return new Table(with(table.dice(), table.joining() + face), table.owed() - 1, 0, 0);
        }
        return switch (how) {
            case "x" -> new Table(with(table.dice(), face), table.owed(), 0, 0);
            case "xo" -> new Table(with(table.dice(), face), table.owed() - 1, 1, 0);
            default -> new Table(table.dice(), table.owed(), 0, table.joining() + face);
        };
    }

    private Map<Integer, Double> oneRoll() {
        List<Integer> showable =
                faces.stream().filter(face -> !rerollAlways.test(face)).toList();
        Map<Integer, Double> chances = new HashMap<>();
        for (int first : showable) {
            for (int second : showable) {
                chances.merge(rerollOnce.test(first) ? second : first, Math.pow(showable.size(), -2), Double::sum);
            }
        }
        return chances;
    }

    static List<Integer> with(List<Integer> dice, int another) {
        return Stream.concat(dice.stream(), Stream.of(another)).sorted().toList();
    }

    /** Carries out {@code kh}, {@code kl}, {@code dh} or {@code dl} by picking sorted dice off the table. */
    static UnaryOperator<List<Integer>> keep(String how, int number) {
        return sorted -> {
            List<Integer> dice = new ArrayList<>(sorted);
            int toLeave = how.startsWith("k") ? number : sorted.size() - number;
            while (dice.size() > Math.max(0, toLeave)) {
                dice.remove(how.equals("kh") || how.equals("dl") ? 0 : dice.size() - 1);
            }
            return dice;
        };
    }

    static Map<Integer, Double> totals(Map<List<Integer>, Double> handfuls, ToIntFunction<List<Integer>> total) {
        Map<Integer, Double> totals = new HashMap<>();
        handfuls.forEach((dice, chance) -> totals.merge(total.applyAsInt(dice), chance, Double::sum));
        return totals;
    }
}
