package fulcrum.analysis.price;

import fulcrum.analysis.variant.Steps;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Change;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A number that is moved in steps, to make up for a change. A team's number moves for each member.
 *
 * @param step 1, unless the number takes fractions
 */
record Currency(String path, Scenario scenario, List<Slot> slots, BigDecimal step) {
    /** A number with wide bounds is not followed further than this, or than so many times its own size. */
    private static final int FURTHEST = 4096;

    private static final int FURTHEST_TIMES = 16;

    static Currency in(Scenario scenario, String path) {
        List<Slot> slots = scenario.paths().resolveEach(path);
        for (Slot slot : slots) {
            if (!Steps.isNumber(slot)) {
                throw new Refusal("A currency must be a number, and " + Words.quoted(slot.path()) + " is "
                        + slot.kind().describe() + ".");
            }
            if (slot.value().isEmpty() && !slot.field().equals(Actor.COUNT)) {
                throw new Refusal(Words.quoted(slot.path()) + " has no value to start from. Give it one in the file.");
            }
        }
        Slot first = slots.get(0);
        BigDecimal step = first.kind() instanceof Kind.Decimal decimal && decimal.max() - (long) decimal.min() <= 2
                ? new BigDecimal("0.01")
                : BigDecimal.ONE.movePointLeft(Math.max(0, valueOf(first).scale()));
        return new Currency(path.strip(), scenario, slots, step);
    }

    Scenario moved(int steps) {
        return scenario.with(slots.stream()
                .map(slot -> Change.of(
                        slot,
                        valueOf(slot)
                                .add(step.multiply(BigDecimal.valueOf(steps)))
                                .toPlainString()))
                .toList());
    }

    /** The furthest step that its bounds allow, up (1) or down (-1). */
    int furthest(int direction) {
        double room = Double.MAX_VALUE;
        for (Slot slot : slots) {
            Kind.Decimal bounds = slot.kind() instanceof Kind.Whole whole
                    ? new Kind.Decimal(whole.min(), whole.max(), false)
                    : (Kind.Decimal) slot.kind();
            BigDecimal toBound = BigDecimal.valueOf(direction > 0 ? bounds.max() : bounds.min())
                    .subtract(valueOf(slot));
            double own = valueOf(slot).abs().doubleValue() / step.doubleValue();
            room = Math.min(room, toBound.abs().divideToIntegralValue(step).doubleValue());
            room = Math.min(room, Math.min(Integer.MAX_VALUE / 4.0, Math.max(FURTHEST, FURTHEST_TIMES * own)));
        }
        return direction * (int) room;
    }

    /** Its value before it is moved, unless a team's members differ. */
    OptionalDouble start() {
        return slots.stream().map(Currency::valueOf).distinct().count() == 1
                ? OptionalDouble.of(valueOf(slots.get(0)).doubleValue())
                : OptionalDouble.empty();
    }

    /** A step as a sentence names it: the value there, or else how far it is. */
    String at(int steps) {
        double moved = steps * step.doubleValue();
        return start().isPresent()
                ? Numbers.brief(start().getAsDouble() + moved, Unit.AMOUNT)
                : (steps > 0 ? "+" : "") + Numbers.brief(moved, Unit.AMOUNT);
    }

    private static BigDecimal valueOf(Slot slot) {
        return slot.value().isEmpty() ? BigDecimal.ONE : Numerals.decimal(slot.shown());
    }
}
