package fulcrum.engine.sample.lanes;

import fulcrum.dice.Xoshiro;

/**
 * One xoroshiro128++ generator for each word of a plane (Blackman and Vigna, "Scrambled linear pseudorandom number
 * generators", 2021). Every bit of its output is sound, and its two words of state step side by side in vectors.
 */
public final class LaneRandom {
    private final long[] first;
    private final long[] second;

    LaneRandom(int words) {
        first = new long[Lanes.lengthFor(words)];
        second = new long[first.length];
    }

    void seed(Xoshiro seeds) {
        for (int i = 0; i < first.length; i++) {
            first[i] = seeds.nextLong();
            second[i] = seeds.nextLong();
        }
    }

    /** Flips a fair coin in every lane. */
    void fill(long[] plane, int words) {
        long[] s0 = first;
        long[] s1 = second;
        for (int i = 0; i < words; i++) {
            long a = s0[i];
            long b = s1[i];
            plane[i] = Long.rotateLeft(a + b, 17) + a;
            b ^= a;
            s0[i] = Long.rotateLeft(a, 49) ^ b ^ (b << 21);
            s1[i] = Long.rotateLeft(b, 28);
        }
    }

    /** Flips a fair coin in every lane of this plane. */
    public static Instruction coin(int operand) {
        return lanes -> lanes.random.fill(lanes.plane(operand), lanes.words);
    }
}
