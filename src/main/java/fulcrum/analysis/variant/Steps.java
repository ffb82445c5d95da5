package fulcrum.analysis.variant;

import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Named;
import fulcrum.scenario.Node;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values worth trying for a path, when the designer names none. */
public final class Steps {
    private static final List<String> DICE = List.of("d4", "d6", "d8", "d10", "d12", "d20");
    private static final BigDecimal TEN_POINTS = new BigDecimal("0.1");
    private static final int STEPS_AROUND = 3;

    private Steps() {}

    /** One step down and up for a number or a plain die, and every other value of a choice. There may be none. */
    public static List<String> beside(Scenario scenario, Slot slot) {
        return around(scenario, slot, 1).stream()
                .filter(value -> !same(slot, value, slot.shown()))
                .toList();
    }

    /** Every value of a choice or a chance, and a few steps either way for any other number. */
    static List<String> across(Scenario scenario, Slot slot) {
        if (slot.kind() instanceof Kind.Text && !rowsLike(scenario, slot).isEmpty()) {
            return rowsLike(scenario, slot);
        }
        return slot.kind() instanceof Kind.Decimal decimal && decimal.percent()
                ? ValueList.parse("0%..100%:10%")
                : around(scenario, slot, STEPS_AROUND);
    }

    /** Whether two spellings are one value. */
    public static boolean same(Slot slot, String one, String other) {
        return key(slot, one).equals(key(slot, other));
    }

    /** The same for all spellings of a value. */
    static String key(Slot slot, String value) {
        try {
            if (slot.kind() instanceof Kind.YesNo yesNo) {
                return yesNo.parse(new Node.Text(value, slot.at()), slot.path()).toString();
            }
            if (isNumber(slot)) {
                return Numerals.decimal(value).toPlainString();
            }
            return Words.key(Change.of(slot, value).value().yaml());
        } catch (Refusal notOfItsKind) {
            return value;
        }
    }

    public static boolean isNumber(Slot slot) {
        return slot.kind() instanceof Kind.Whole || slot.kind() instanceof Kind.Decimal;
    }

    /** Every value of a choice, or so many steps either way. */
    public static List<String> around(Scenario scenario, Slot slot, int steps) {
        if (slot.kind() instanceof Kind.OneOf<?> choice) {
            return choice.words();
        }
        if (slot.kind() instanceof Kind.YesNo) {
            return List.of("false", "true");
        }
        if (slot.field().equals(Actor.STRATEGY)) {
            return scenario.strategyNames();
        }
        if (slot.value().isEmpty()) {
            return List.of();
        }
        if (slot.kind() instanceof ListOf<?> list && list.item() instanceof Kind.OneOf<?> choice) {
            return toggled(slot.value().get(), choice.words());
        }
        if (slot.kind() instanceof Kind.Whole whole) {
            return numbers(slot.shown(), false, whole.min(), whole.max(), steps);
        }
        if (slot.kind() instanceof Kind.Decimal decimal) {
            boolean percent = decimal.percent() || slot.shown().endsWith("%");
            return numbers(slot.shown(), percent, decimal.min(), decimal.max(), steps);
        }
        int die = DICE.indexOf(Words.key(slot.shown()).replaceFirst("^1d", "d"));
        return die < 0 ? List.of() : DICE.subList(Math.max(0, die - steps), Math.min(DICE.size(), die + steps + 1));
    }

    /** The rows of the game's table that the value names one of, such as all the weapons. */
    private static List<String> rowsLike(Scenario scenario, Slot slot) {
        return scenario.game().sections().stream()
                .flatMap(section -> scenario.find(section).stream())
                .flatMap(value -> value instanceof Named<?> rows && rows.has(Words.key(slot.shown()))
                        ? Stream.of(rows.names())
                        : Stream.empty())
                .findFirst()
                .orElse(List.of());
    }

    /** A step is ten points of a percentage, or else one in the number's last place. Steps stop at the bounds. */
    private static List<String> numbers(String typed, boolean percent, int min, int max, int steps) {
        BigDecimal now = Numerals.decimal(typed);
        BigDecimal step = percent ? TEN_POINTS : BigDecimal.ONE.movePointLeft(Math.max(0, now.scale()));
        return IntStream.rangeClosed(-steps, steps)
                .mapToObj(times -> now.add(step.multiply(BigDecimal.valueOf(times))))
                .map(value -> value.max(BigDecimal.valueOf(min)).min(BigDecimal.valueOf(max)))
                .map(value -> ValueList.written(value, percent))
                .distinct()
                .toList();
    }

    /** The list as it is, then with each word in turn taken out or put in. */
    private static List<String> toggled(Node list, List<String> words) {
        Set<String> held =
                list.asList().stream().map(item -> Words.key(item.shown())).collect(Collectors.toSet());
        Stream<String> others = words.stream()
                .map(toggle -> words.stream()
                        .filter(word -> held.contains(Words.key(word)) != word.equals(toggle))
                        .collect(Collectors.joining(", ", "[", "]")));
        return Stream.concat(Stream.of(list.shown()), others).toList();
    }
}
