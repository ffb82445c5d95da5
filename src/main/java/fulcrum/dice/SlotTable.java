package fulcrum.dice;

import java.util.Arrays;
import org.apache.commons.rng.sampling.distribution.GuideTableDiscreteSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;

/**
 * Turns 12 random bits into an outcome. Each outcome owns as many whole slots of the 4,096 as its chance covers. A roll
 * that lands in a spare slot is drawn again from the fractions left over, so the odds are right to a double's precision.
 */
public final class SlotTable {
    public static final int BITS = 12;
    public static final int SLOTS = 1 << BITS;

    /** More guides make a draw from the leftovers quicker, by shortening its search. */
    private static final int GUIDES_PER_OUTCOME = 8;

    private final int[] owners;
    private final double[] leftovers;

    public SlotTable(Distribution die) {
        this(die.chances());
    }

    SlotTable(double[] chances) {
        int[] all = new int[SLOTS];
        int owned = 0;
        for (int outcome = 0; outcome < chances.length; outcome++) {
            int whole = (int) (chances[outcome] * SLOTS);
            Arrays.fill(all, owned, owned + whole, outcome);
            owned += whole;
        }
        owners = Arrays.copyOf(all, owned);
        int spare = SLOTS - owned;
        leftovers = spare == 0
                ? chances
                : Arrays.stream(chances)
                        .map(chance -> (chance * SLOTS - Math.floor(chance * SLOTS)) / spare)
                        .toArray();
    }

    /** Of each slot but the spare ones, which come last. Outcomes are numbered from 0. Only for reading. */
    public int[] owners() {
        return owners;
    }

    /** The chances for a roll that lands in a spare slot. */
    double[] leftovers() {
        return leftovers;
    }

    /** Draws such a roll, once it is given a generator. */
    public SharedStateDiscreteSampler leftoverSampler() {
        return sampler(leftovers);
    }

    static SharedStateDiscreteSampler sampler(double[] chances) {
        return GuideTableDiscreteSampler.of(() -> 0, chances, GUIDES_PER_OUTCOME);
    }
}
