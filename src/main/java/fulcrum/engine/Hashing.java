package fulcrum.engine;

/** Fibonacci hashing, for the drivers' tables (Knuth, The Art of Computer Programming, 6.4). */
public final class Hashing {
    /** 2^64 over the golden ratio. */
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    private Hashing() {}

    /** Every bit of the key stirs the high bits of the result. */
    public static long mix(long key) {
        return key * MULTIPLIER;
    }

    /** A hash of so many bits, at most 32. */
    public static int of(long key, int bits) {
        return (int) (mix(key) >>> (Long.SIZE - bits));
    }
}
