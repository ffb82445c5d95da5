package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.BiasedCoin;
import fulcrum.engine.sample.lanes.FixedCoin;
import fulcrum.engine.sample.lanes.LaneRandom;
import fulcrum.program.Step.Chance;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Flips coins. Chances are kept to 40 binary places. */
final class Coins {
    /** Up to this many places, flipping a fair coin for each is cheaper than any other way. */
    private static final int MOST_FAIR_COINS = 8;

    /** Of a chance that comes from a table, this many last places are not made into gates. */
    private static final int FINE_PLACES = Chance.DIGITS - MOST_FAIR_COINS;

    // In gates, measured.
    private static final int COST_OF_A_FAIR_COIN = 2;
    private static final int COST_OF_A_FIXED_COIN = 18;
    private static final int COST_OF_A_BIASED_COIN = 35;

    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Tables tables;
    private final Map<Long, Wire[]> placesOf = new HashMap<>();

    Coins(Circuit circuit, Arithmetic arithmetic) {
        this.circuit = circuit;
        this.arithmetic = arithmetic;
        this.tables = new Tables(arithmetic);
    }

    /**
     * What flips a coin whose chance is a function of a few numbers, for the lanes that ask.
     *
     * @param chance gives NaN for numbers that never occur
     */
    UnaryOperator<Wire> prepare(List<Tables.Input> known, ToDoubleFunction<long[]> chance) {
        Set<Long> awkward = new HashSet<>();
        Function<long[], @Nullable Long> parts = values -> {
            double share = chance.applyAsDouble(values);
            return Double.isNaN(share) ? null : Math.round(share * Chance.CERTAIN);
        };
        Wire[] inputs =
                Wire.joined(known.stream().map(input -> input.word().bits()).toList());
        long[] rest = new long[1 << inputs.length];
        Wire[] odds = tables.diagram(known, Chance.DIGITS + 1, values -> {
            Long own = parts.apply(values);
            if (own == null) {
                return null;
            }
            if (!isShort(own)) {
                awkward.add(own);
            }
            rest[place(known, values)] = own << (Long.SIZE - FINE_PLACES);
            return placesOf.computeIfAbsent(own >> FINE_PLACES, coarse -> places(new Word(coarse << FINE_PLACES)));
        });
        if (awkward.isEmpty()) {
            return asking -> flip(odds, asking);
        }
        // A coin whose chance differs from lane to lane costs about as much as two whose chances do not.
        if (awkward.size() > 1) {
            return asking -> circuit.or(biasedCoin(odds, FINE_PLACES, inputs, rest, asking), odds[Chance.DIGITS]);
        }
        return asking -> {
            Map<Long, Wire[]> coins = new HashMap<>();
            return tables.diagram(known, 1, values -> {
                Long own = parts.apply(values);
                return own == null
                        ? null
                        : coins.computeIfAbsent(own, unused -> new Wire[] {flip(new Word(own), asking)});
            })[0];
        };
    }

    /** The number that the digits of these inputs make, one after another. */
    private static int place(List<Tables.Input> known, long[] values) {
        long place = 0;
        for (int i = known.size() - 1; i >= 0; i--) {
            Word word = known.get(i).word();
            place = place << word.width() | (values[i] - word.offset);
        }
        return (int) place;
    }

    /** @param odds in parts of {@link Chance#CERTAIN} */
    Wire flip(Word odds, Wire asking) {
        if (!odds.isConstant() || isShort(odds.offset)) {
            return flip(places(odds), asking);
        }
        Task task = circuit.task(new Wire[] {asking}, 1, COST_OF_A_FIXED_COIN);
        Wire coin = task.outputs[0];
        task.instruction = layout ->
                FixedCoin.of(layout.operand(coin), layout.operand(asking), (double) odds.offset / Chance.CERTAIN);
        return coin;
    }

    private static boolean isShort(long odds) {
        return Chance.DIGITS - Long.numberOfTrailingZeros(odds) <= MOST_FAIR_COINS;
    }

    private Wire[] places(Word odds) {
        return arithmetic.digits(odds, 0, Chance.DIGITS + 1);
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
                heads = circuit.select(fairCoin(asking), odds[place], heads);
            }
        } else {
            heads = biasedCoin(odds, finest, new Wire[0], new long[1], asking);
        }
        return circuit.or(heads, odds[Chance.DIGITS]);
    }

    private Wire fairCoin(Wire asking) {
        Task task = circuit.task(new Wire[] {asking}, 1, COST_OF_A_FAIR_COIN);
        Wire coin = task.outputs[0];
        task.instruction = layout -> LaneRandom.coin(layout.operand(coin), layout.operand(asking));
        return coin;
    }

    /** The places below the finest are those of the {@link BiasedCoin.Rest} that these keys and this table make. */
    private Wire biasedCoin(Wire[] odds, int finest, Wire[] keys, long[] table, Wire asking) {
        Wire[] places = new Wire[Chance.DIGITS - finest];
        Arrays.setAll(places, i -> odds[Chance.DIGITS - 1 - i]);
        Task task = circuit.task(Wire.joined(List.of(places, keys, new Wire[] {asking})), 1, COST_OF_A_BIASED_COIN);
        Wire coin = task.outputs[0];
        task.instruction = layout -> new BiasedCoin(
                layout.operand(coin),
                layout.operand(asking),
                layout.operands(places),
                new BiasedCoin.Rest(layout.operands(keys), table));
        return coin;
    }
}
