package fulcrum.web.control;

import fulcrum.analysis.variant.Steps;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Node;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import fulcrum.strategy.Strategies;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The values that a control offers: those near the present one, rather than all that are legal. */
final class Stops {
    private static final int LEAST_REACH = 6;
    private static final int MOST_REACH = 25;
    private static final int WHOLE_OF_A_CHANCE = 10;
    /** For a number that the game works out, so that there is nothing to be near. */
    private static final int BLIND_REACH = 20;

    private final Scenario scenario;

    Stops(Scenario scenario) {
        this.scenario = scenario;
    }

    /** In order. Empty if the value can only be typed. */
    List<String> of(Slot slot) {
        if (Steps.isNumber(slot)) {
            return numbers(slot);
        }
        List<String> choices = choices(slot);
        boolean offered =
                slot.value().isEmpty() || choices.stream().anyMatch(choice -> Steps.same(slot, choice, slot.shown()));
        return offered || choices.isEmpty()
                ? choices
                : Stream.concat(choices.stream(), Stream.of(slot.shown())).toList();
    }

    /** From nothing to double, where that is not too many steps or too few. */
    private List<String> numbers(Slot slot) {
        if (slot.value().isEmpty()) {
            return slot.kind() instanceof Kind.Whole whole ? blind(whole) : List.of();
        }
        BigDecimal now = Numerals.decimal(slot.shown());
        double steps = now.abs().movePointRight(Math.max(0, now.scale())).doubleValue();
        boolean chance = slot.shown().endsWith("%") || (slot.kind() instanceof Kind.Decimal kind && kind.percent());
        int reach = chance ? WHOLE_OF_A_CHANCE : (int) Math.max(LEAST_REACH, Math.min(MOST_REACH, steps));
        return Steps.around(scenario, slot, reach).stream()
                .filter(stop -> now.signum() <= 0 || !stop.startsWith("-"))
                .filter(stop -> !chance || Numerals.decimal(stop).compareTo(now.max(BigDecimal.ONE)) <= 0)
                .toList();
    }

    private static List<String> blind(Kind.Whole whole) {
        int least = Math.max(0, whole.min());
        return IntStream.rangeClosed(least, Math.min(whole.max(), least + BLIND_REACH))
                .mapToObj(Integer::toString)
                .toList();
    }

    private List<String> choices(Slot slot) {
        if (slot.field().equals(Actor.STRATEGY)) {
            return Stream.concat(scenario.strategyNames().stream(), Stream.of(Strategies.STRONG, Strategies.OPTIMAL))
                    .distinct()
                    .toList();
        }
        List<String> declared =
                slot.kind().equals(Kind.NAME) ? scenario.game().namesFor(scenario, slot.field()) : listed(slot.kind());
        return declared.isEmpty() ? Steps.around(scenario, slot, LEAST_REACH) : declared;
    }

    /** Where a setting lists values of a kind, as a ladder lists dice, one value of that kind is one of those. */
    private List<String> listed(Kind<?> kind) {
        return scenario.slots().stream()
                .takeWhile(slot -> kind instanceof Kind.Text)
                .filter(slot -> slot.isSetting()
                        && slot.kind() instanceof ListOf<?> list
                        && list.item().equals(kind))
                .flatMap(slot -> slot.value().stream())
                .flatMap(list -> list.asList().stream())
                .map(Node::shown)
                .distinct()
                .toList();
    }
}
