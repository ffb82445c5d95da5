package fulcrum.engine.sample.circuit;

import fulcrum.dice.Distribution;
import fulcrum.engine.sample.lanes.BiasedCoin;
import fulcrum.engine.sample.lanes.LaneRandom;
import fulcrum.program.Range;
import fulcrum.program.Step.Chance;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Rolls a die one binary digit at a time, from the top, each with its chance given the digits above. Most of a fair
 * die's digits are then fair coins. Chances are kept to 40 binary places, so a face is off by less than 2^-36.
 */
final class Rolls {
    /** Up to this many places, flipping a fair coin for each is cheaper than a biased coin. */
    private static final int MOST_FAIR_COINS = 8;

    private static final double RARE = 0.03;
    private static final int COST_OF_A_FAIR_COIN = 2;
    private static final int COST_OF_A_BIASED_COIN = 35;

    /** So many digits of an outcome less the offset, given that the outcome lies in a range. */
    private record Throw(
            Region region, Tables.Input which, List<Distribution> dice, long offset, int width, Range given) {}

    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Tables tables;
    private final Map<Long, Wire[]> placesOf = new HashMap<>();
    private @Nullable Throw latest;
    private Wire[] latestOdds = {};

    Rolls(Circuit circuit, Arithmetic arithmetic) {
        this.circuit = circuit;
        this.arithmetic = arithmetic;
        this.tables = new Tables(arithmetic);
    }

    Word roll(Tables.Input which, List<Distribution> dice, Range outcomes, Wire asking) {
        int width = Word.widthFor(outcomes.max() - outcomes.min());
        int usual = width;
        while (usual > 1 && isRarelyAbove(dice, outcomes.min() + (1L << (usual - 1)) - 1)) {
            usual--;
        }
        if (usual + 1 >= width) {
            return new Word(
                    outcomes.min(),
                    digits(new Throw(circuit.current(), which, dice, outcomes.min(), width, outcomes), asking));
        }
        // An exploding die's long tail is rolled apart, in the few lanes that reach it.
        Range head = new Range(outcomes.min(), outcomes.min() + (1L << usual) - 1);
        Range tail = new Range(head.max() + 1, outcomes.max());
        Wire[] digits = Arrays.copyOf(
                digits(new Throw(circuit.current(), which, dice, head.min(), usual, head), asking), width);
        Arrays.fill(digits, usual, width, Wire.NO);
        Wire[] odds = tables.diagram(
                List.of(which),
                Chance.DIGITS + 1,
                values -> places(chanceOf(dice.get((int) values[0]), tail.min(), tail.max(), tail)));
        Wire rare = circuit.open(circuit.and(asking, flip(odds, asking)));
        Wire[] high = arithmetic.select(
                rare, digits(new Throw(circuit.current(), which, dice, head.min(), width, tail), rare), digits);
        Arrays.setAll(digits, i -> circuit.branched(digits[i], high[i]));
        circuit.close();
        return new Word(outcomes.min(), digits);
    }

    private static boolean isRarelyAbove(List<Distribution> dice, long outcome) {
        return dice.stream().allMatch(die -> die.chanceThat(face -> face > outcome) < RARE);
    }

    private Wire[] digits(Throw thrown, Wire asking) {
        // The dice of a pool come one after another, and their top digits have the same odds.
        if (!thrown.equals(latest)) {
            latest = thrown;
            latestOdds = odds(thrown, thrown.width() - 1, new Word(0));
        }
        Wire[] digits = new Wire[thrown.width()];
        digits[digits.length - 1] = flip(latestOdds, asking);
        for (int bit = digits.length - 2; bit >= 0; bit--) {
            Word above = new Word(0, Arrays.copyOfRange(digits, bit + 1, digits.length));
            digits[bit] = flip(odds(thrown, bit, above), asking);
        }
        return digits;
    }

    /** That this digit is 1, given those above it. */
    private Wire[] odds(Throw thrown, int bit, Word above) {
        long half = 1L << bit;
        List<Tables.Input> known = List.of(thrown.which(), new Tables.Input(above, new Range(0, 1L << thrown.width())));
        return tables.diagram(known, Chance.DIGITS + 1, values -> {
            Distribution die = thrown.dice().get((int) values[0]);
            long from = thrown.offset() + values[1] * 2 * half;
            double low = chanceOf(die, from, from + half - 1, thrown.given());
            double high = chanceOf(die, from + half, from + 2 * half - 1, thrown.given());
            return low + high == 0 ? null : places(high / (low + high));
        });
    }

    Wire chance(Word odds, Wire asking) {
        return flip(places(odds), asking);
    }

    private Wire[] places(Word odds) {
        return arithmetic.digits(odds, 0, Chance.DIGITS + 1);
    }

    private Wire[] places(double chance) {
        return placesOf.computeIfAbsent(Math.round(chance * Chance.CERTAIN), odds -> places(new Word(odds)));
    }

    private static double chanceOf(Distribution die, long from, long to, Range given) {
        double chance = 0;
        for (long outcome = Math.max(from, given.min()); outcome <= Math.min(to, given.max()); outcome++) {
            chance += die.chance(outcome);
        }
        return chance;
    }

    /** The last of the odds' digits stands before the point. */
    private Wire flip(Wire[] odds, Wire asking) {
        int finest = 0;
        while (finest < Chance.DIGITS && odds[finest] == Wire.NO) {
            finest++;
        }
        Wire heads = Wire.NO;
        if (Chance.DIGITS - finest <= MOST_FAIR_COINS) {
            for (int place = finest; place < Chance.DIGITS; place++) {
                heads = circuit.select(fairCoin(), odds[place], heads);
            }
        } else {
            Wire[] afterThePoint = new Wire[Chance.DIGITS - finest];
            for (int i = 0; i < afterThePoint.length; i++) {
                afterThePoint[i] = odds[Chance.DIGITS - 1 - i];
            }
            heads = biasedCoin(afterThePoint, asking);
        }
        return circuit.or(heads, odds[Chance.DIGITS]);
    }

    private Wire fairCoin() {
        Task task = circuit.task(new Wire[0], 1, COST_OF_A_FAIR_COIN);
        Wire coin = task.outputs[0];
        task.instruction = layout -> LaneRandom.coin(layout.operand(coin));
        return coin;
    }

    private Wire biasedCoin(Wire[] places, Wire asking) {
        Wire[] inputs = Arrays.copyOf(places, places.length + 1);
        inputs[places.length] = asking;
        Task task = circuit.task(inputs, 1, COST_OF_A_BIASED_COIN);
        Wire coin = task.outputs[0];
        task.instruction =
                layout -> new BiasedCoin(layout.operand(coin), layout.operand(asking), layout.operands(places));
        return coin;
    }
}
