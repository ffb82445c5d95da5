package fulcrum.engine.sample.lanes;

import java.util.Arrays;

/**
 * Comes up 1 with the same chance in every lane.
 *
 * <p>Fair coins, joined by "and" and "or", give the nearest chance that has a few binary places. The small difference
 * is then made up by turning a few lanes, which lie at random: the gaps of a Poisson process are exponential.
 */
public final class FixedCoin implements Instruction {
    private static final int MOST_PLACES = 12;

    /** Turning every lane of a plane one by one would take as long as flipping this many planes. Measured. */
    private static final double COST_OF_TURNING = 1_000;

    private final int result;
    private final int asking;
    private final int places;
    private final long digits;
    private final boolean turnsOn;
    private final double meanGap;

    private FixedCoin(int result, int asking, double chance, int places) {
        this.result = result;
        this.asking = asking;
        this.places = places;
        digits = Math.round(chance * (1 << places));
        turnsOn = digits < chance * (1 << places);
        meanGap = 1 / Math.abs(StrictMath.log1p(-shareToTurn(chance, places)));
    }

    public static FixedCoin of(int result, int asking, double chance) {
        int best = 0;
        for (int places = 1; places <= MOST_PLACES; places++) {
            boolean cheaper = places + COST_OF_TURNING * shareToTurn(chance, places)
                    < best + COST_OF_TURNING * shareToTurn(chance, best);
            best = cheaper ? places : best;
        }
        return new FixedCoin(result, asking, chance, best);
    }

    /** Of the lanes that are 0, or else of those that are 1. */
    private static double shareToTurn(double chance, int places) {
        double near = (double) Math.round(chance * (1 << places)) / (1 << places);
        return near <= chance ? (near == 1 ? 0 : (chance - near) / (1 - near)) : (near - chance) / near;
    }

    @Override
    public void run(Lanes lanes) {
        if (lanes.isNowhere(asking)) {
            lanes.setToZero(result);
            return;
        }
        long[] heads = lanes.output(result);
        int finest = Long.numberOfTrailingZeros(digits);
        if (finest < places) {
            lanes.random.fill(heads, lanes.words);
        } else {
            Arrays.fill(heads, 0, lanes.words, digits == 0 ? 0 : -1);
        }
        for (int place = finest + 1; place < places; place++) {
            if ((digits >> place & 1) == 1) {
                lanes.random.or(heads, lanes.words);
            } else {
                lanes.random.and(heads, lanes.words);
            }
        }
        long turned = turnsOn ? -1 : 0;
        double end = (double) lanes.words * Long.SIZE;
        for (double at = lanes.random.gap() * meanGap; at < end; at += lanes.random.gap() * meanGap) {
            int lane = (int) at;
            heads[lane >> 6] ^= (heads[lane >> 6] ^ turned) & (1L << lane);
        }
        lanes.foldIfUniform(result);
    }
}
