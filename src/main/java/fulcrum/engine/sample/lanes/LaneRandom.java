package fulcrum.engine.sample.lanes;

import fulcrum.dice.Xoshiro;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * One xoroshiro128++ generator for each word of a plane (Blackman and Vigna, "Scrambled linear pseudorandom number
 * generators", 2021). Every bit of its output is sound, and its two words of state step side by side in vectors.
 */
public final class LaneRandom {
    private final long[] first;
    private final long[] second;
    private final Xoshiro single = new Xoshiro(0, 0);
    private final ZigguratSampler gaps = ZigguratSampler.Exponential.of(single::nextLong);

    LaneRandom(int words) {
        first = new long[Lanes.lengthFor(words)];
        second = new long[first.length];
    }

    void seed(Xoshiro seeds) {
        for (int i = 0; i < first.length; i++) {
            first[i] = seeds.nextLong();
            second[i] = seeds.nextLong();
        }
        single.reseed(first[0], second[0]);
    }

    /** An exponential number whose mean is 1. */
    double gap() {
        return gaps.sample();
    }

    /** From 0, each as likely. */
    int below(int bound) {
        return single.nextInt(bound);
    }

    /** Flips a fair coin in every lane. */
    void fill(long[] plane, int words) {
        for (int i = 0; i < words; i++) {
            plane[i] = next(first, second, i);
        }
    }

    /** Keeps each lane that is 1 so with an even chance. */
    void and(long[] plane, int words) {
        for (int i = 0; i < words; i++) {
            plane[i] &= next(first, second, i);
        }
    }

    /** Makes each lane that is 0 a 1 with an even chance. */
    void or(long[] plane, int words) {
        for (int i = 0; i < words; i++) {
            plane[i] |= next(first, second, i);
        }
    }

    private static long next(long[] s0, long[] s1, int i) {
        long a = s0[i];
        long b = s1[i];
        long mixed = a ^ b;
        s0[i] = Long.rotateLeft(a, 49) ^ mixed ^ (mixed << 21);
        s1[i] = Long.rotateLeft(mixed, 28);
        return Long.rotateLeft(a + b, 17) + a;
    }

    /** Flips a fair coin in every lane of a register, if any lane asks. */
    public static Instruction coin(int result, int asking) {
        return lanes -> {
            if (lanes.isNowhere(asking)) {
                lanes.setToZero(result);
            } else {
                lanes.random.fill(lanes.output(result), lanes.words);
            }
        };
    }
}
