package fulcrum.engine.sample.lanes;

/**
 * Each gate as one plain loop, which the JIT turns into vector instructions. The loops wait on memory, not on
 * arithmetic, so inverting a plane with a word of ones is free, and one gate of three inputs beats two gates of two.
 */
final class PlaneLoops {
    private PlaneLoops() {}

    static void copy(long[] d, long[] a, long na, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ na;
        }
    }

    static void and(long[] d, long[] a, long na, long[] b, long nb, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = (a[i] ^ na) & (b[i] ^ nb);
        }
    }

    static void xor(long[] d, long[] a, long[] b, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ b[i];
        }
    }

    static void andAnd(long[] d, long[] a, long na, long[] b, long nb, long inner, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = (((a[i] ^ na) & (b[i] ^ nb)) ^ inner) & (c[i] ^ nc);
        }
    }

    static void andXor(long[] d, long[] a, long na, long[] b, long nb, long[] c, long nd, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = ((a[i] ^ na) & (b[i] ^ nb)) ^ c[i] ^ nd;
        }
    }

    static void xorAnd(long[] d, long[] a, long[] b, long inner, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = (a[i] ^ b[i] ^ inner) & (c[i] ^ nc);
        }
    }

    static void xorXor(long[] d, long[] a, long[] b, long[] c, long nd, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ b[i] ^ c[i] ^ nd;
        }
    }

    static void select(long[] d, long[] a, long differ, long[] b, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            long other = b[i];
            d[i] = ((a[i] ^ other ^ differ) & (c[i] ^ nc)) ^ other;
        }
    }

    static void majority(long[] d, long[] a, long na, long[] b, long nb, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = majority(a[i] ^ na, b[i] ^ nb, c[i] ^ nc);
        }
    }

    static long majority(long p, long q, long r) {
        return (p & q) | ((p | q) & r);
    }

    static void halfAdder(long[] carry, long[] sum, long[] a, long na, long[] b, long nb, int n) {
        for (int i = 0; i < n; i++) {
            long p = a[i] ^ na;
            long q = b[i] ^ nb;
            sum[i] = p ^ q;
            carry[i] = p & q;
        }
    }

    static void fullAdder(long[] carry, long[] sum, long[] a, long na, long[] b, long nb, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            long p = a[i] ^ na;
            long q = b[i] ^ nb;
            long r = c[i] ^ nc;
            sum[i] = p ^ q ^ r;
            carry[i] = (p & q) | ((p ^ q) & r);
        }
    }
}
