package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.inversion;

/**
 * A run of logic gates, each one plain loop that the JIT turns into vector instructions. The loops wait on memory, not
 * on arithmetic, so inverting an operand is free, and one gate of three inputs beats two gates of two.
 */
public final class Gates implements Instruction {
    /** In {@code AND_AND} and {@code XOR_AND}, the fifth operand's low bit inverts the inner result. */
    public enum Kind {
        COPY,
        AND,
        XOR,
        AND_AND,
        AND_XOR,
        XOR_AND,
        XOR_XOR,
        /** {@code c ? a : b} */
        SELECT,
        MAJORITY,
        /** {@code AND}, and in the same pass {@code a ^ b} into the last operand. */
        HALF_ADDER,
        /** {@code MAJORITY}, and in the same pass {@code a ^ b ^ c} into the last operand. */
        FULL_ADDER,
        // Each of these takes two places in the code: see ChainedGates.
        SELECT_CHAIN,
        MAJORITY_CHAIN,
        AND_AND_CHAIN
    }

    /** Each gate is its kind, then the operands: result, a, b, c and the inner inversion. */
    public static final int STRIDE = 6;

    private static final Kind[] KINDS = Kind.values();

    private final int[] code;

    public Gates(int[] code) {
        this.code = code;
    }

    @Override
    public void run(Lanes lanes) {
        for (int at = 0; at < code.length; ) {
            at += run(lanes, code, at);
        }
    }

    /** Gives how much of the code it took. */
    private static int run(Lanes lanes, int[] code, int at) {
        int n = lanes.words;
        long[] d = lanes.plane(code[at + 1]);
        long[] a = lanes.plane(code[at + 2]);
        long[] b = lanes.plane(code[at + 3]);
        long[] c = lanes.plane(code[at + 4]);
        long nd = inversion(code[at + 1]);
        long na = inversion(code[at + 2]);
        long nb = inversion(code[at + 3]);
        long nc = inversion(code[at + 4]);
        long inner = inversion(code[at + 5]);
        switch (KINDS[code[at]]) {
            case COPY -> copy(d, a, na ^ nd, n);
            case AND -> and(d, nd, a, na, b, nb, n);
            case XOR -> xor(d, a, b, na ^ nb ^ nd, n);
            case AND_AND -> andAnd(d, nd, a, na, b, nb, inner, c, nc, n);
            case AND_XOR -> andXor(d, a, na, b, nb, c, inner ^ nc ^ nd, n);
            case XOR_AND -> xorAnd(d, nd, a, b, na ^ nb ^ inner, c, nc, n);
            case XOR_XOR -> xorXor(d, a, b, c, na ^ nb ^ inner ^ nc ^ nd, n);
            case SELECT -> select(d, a, na ^ nb, b, nb ^ nd, c, nc, n);
            case MAJORITY -> majority(d, a, na ^ nd, b, nb ^ nd, c, nc ^ nd, n);
            case HALF_ADDER -> halfAdder(d, nd, lanes.plane(code[at + 5]), inner, a, na, b, nb, n);
            case FULL_ADDER ->
                fullAdder(d, lanes.plane(code[at + 5]), inner ^ nd, a, na ^ nd, b, nb ^ nd, c, nc ^ nd, n);
            case SELECT_CHAIN, MAJORITY_CHAIN, AND_AND_CHAIN -> {
                ChainedGates.run(KINDS[code[at]], lanes, code, at);
                return 2 * STRIDE;
            }
        }
        return STRIDE;
    }

    static void copy(long[] d, long[] a, long na, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ na;
        }
    }

    static void and(long[] d, long nd, long[] a, long na, long[] b, long nb, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = ((a[i] ^ na) & (b[i] ^ nb)) ^ nd;
        }
    }

    static void xor(long[] d, long[] a, long[] b, long nd, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ b[i] ^ nd;
        }
    }

    private static void andAnd(
            long[] d, long nd, long[] a, long na, long[] b, long nb, long inner, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = ((((a[i] ^ na) & (b[i] ^ nb)) ^ inner) & (c[i] ^ nc)) ^ nd;
        }
    }

    private static void andXor(long[] d, long[] a, long na, long[] b, long nb, long[] c, long nd, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = ((a[i] ^ na) & (b[i] ^ nb)) ^ c[i] ^ nd;
        }
    }

    private static void xorAnd(long[] d, long nd, long[] a, long[] b, long inner, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = ((a[i] ^ b[i] ^ inner) & (c[i] ^ nc)) ^ nd;
        }
    }

    private static void xorXor(long[] d, long[] a, long[] b, long[] c, long nd, int n) {
        for (int i = 0; i < n; i++) {
            d[i] = a[i] ^ b[i] ^ c[i] ^ nd;
        }
    }

    static void select(long[] d, long[] a, long differ, long[] b, long nd, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            long other = b[i];
            d[i] = ((a[i] ^ other ^ differ) & (c[i] ^ nc)) ^ other ^ nd;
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

    private static void halfAdder(
            long[] carry, long nd, long[] sum, long ns, long[] a, long na, long[] b, long nb, int n) {
        for (int i = 0; i < n; i++) {
            long p = a[i] ^ na;
            long q = b[i] ^ nb;
            sum[i] = p ^ q ^ ns;
            carry[i] = (p & q) ^ nd;
        }
    }

    private static void fullAdder(
            long[] carry, long[] sum, long ns, long[] a, long na, long[] b, long nb, long[] c, long nc, int n) {
        for (int i = 0; i < n; i++) {
            long p = a[i] ^ na;
            long q = b[i] ^ nb;
            long r = c[i] ^ nc;
            sum[i] = p ^ q ^ r ^ ns;
            carry[i] = (p & q) | ((p ^ q) & r);
        }
    }
}
