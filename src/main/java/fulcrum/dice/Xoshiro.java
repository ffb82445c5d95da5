package fulcrum.dice;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Blackman and Vigna's xoshiro256++ 1.0 ("Scrambled linear pseudorandom number generators", 2021), whose 64 output bits
 * are all sound. Commons RNG has the same generator, but cannot reseed it in place or draw from it in bulk.
 *
 * <p>Each thread needs its own.
 */
public final class Xoshiro implements RandomGenerator {
    private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

    private long s0;
    private long s1;
    private long s2;
    private long s3;

    public Xoshiro(long seed, long block) {
        reseed(seed, block);
    }

    /** The seed of a numbered run, whose luck is independent of this seed's and of every other number's. */
    public static long derive(long seed, long number) {
        // Blocks of trials count up from 0, so these count down.
        return new Xoshiro(seed, -1 - number).nextLong();
    }

    /** Starts the stream of one block of trials. No two pairs of seed and block start in the same state. */
    public void reseed(long seed, long block) {
        s0 = mix(mix(seed) + block * GOLDEN_GAMMA);
        s1 = mix(s0 + seed);
        s2 = mix(s1);
        s3 = mix(s2);
    }

    /** Another stream, which this one's state settles. Drawing from it leaves this one as it is. */
    public Xoshiro fork() {
        return new Xoshiro(s0, s1);
    }

    @Override
    public long nextLong() {
        long word = Long.rotateLeft(s0 + s3, 23) + s0;
        long shifted = s1 << 17;
        s2 ^= s0;
        s3 ^= s1;
        s1 ^= s2;
        s0 ^= s3;
        s2 ^= shifted;
        s3 = Long.rotateLeft(s3, 45);
        return word;
    }

    /** Uniform in [0, 1), in steps of 2^-53. */
    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    /** A copy in random order. Before Java 21, the JDK shuffles only with its own generator. */
    public <T> List<T> shuffled(List<T> items) {
        List<T> shuffled = new ArrayList<>(items);
        for (int last = shuffled.size() - 1; last > 0; last--) {
            Collections.swap(shuffled, last, nextInt(last + 1));
        }
        return shuffled;
    }

    long[] state() {
        return new long[] {s0, s1, s2, s3};
    }

    /** One step of SplitMix64, the seeder that the generator's authors advise. It is one-to-one. */
    private static long mix(long key) {
        long z = key + GOLDEN_GAMMA;
        z = (z ^ (z >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
