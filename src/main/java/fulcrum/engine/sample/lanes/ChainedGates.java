package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.inversion;

/**
 * Plays a gate in one pass with the gate of its own kind that feeds its b. That saves starting a loop, and a plane's
 * trip to memory. A choice among many characters, a test of them all and a comparison are long chains of this sort.
 */
final class ChainedGates {
    private ChainedGates() {}

    /** The gate at this place in the code is fed by the next. */
    static void run(Gates.Kind kind, Lanes lanes, int[] code, int at) {
        int fed = at + Gates.STRIDE;
        int n = lanes.words;
        long[] d = lanes.plane(code[at + 1]);
        long[] a = lanes.plane(code[at + 2]);
        long[] c = lanes.plane(code[at + 4]);
        long[] p = lanes.plane(code[fed + 2]);
        long[] q = lanes.plane(code[fed + 3]);
        long[] r = lanes.plane(code[fed + 4]);
        long nd = inversion(code[at + 1]);
        long na = inversion(code[at + 2]);
        long nb = inversion(code[at + 3]);
        long nc = inversion(code[at + 4]);
        long np = inversion(code[fed + 2]);
        long nq = inversion(code[fed + 3]);
        long nr = inversion(code[fed + 4]);
        long flip = nb ^ nd;
        if (kind == Gates.Kind.SELECT_CHAIN) {
            select(d, a, na ^ nd, c, nc, p, np ^ nq, q, nq ^ flip, r, nr, n);
        } else if (kind == Gates.Kind.MAJORITY_CHAIN) {
            majority(d, a, na ^ nd, c, nc ^ nd, p, np ^ flip, q, nq ^ flip, r, nr ^ flip, n);
        } else {
            and(d, nd, a, na, nb, inversion(code[at + 5]), c, nc, p, np, q, nq, inversion(code[fed + 5]), r, nr, n);
        }
    }

    private static void select(
            long[] d,
            long[] a,
            long na,
            long[] c,
            long nc,
            long[] p,
            long differ,
            long[] q,
            long nq,
            long[] r,
            long nr,
            int n) {
        for (int i = 0; i < n; i++) {
            long other = q[i];
            long b = ((p[i] ^ other ^ differ) & (r[i] ^ nr)) ^ other ^ nq;
            d[i] = ((a[i] ^ na ^ b) & (c[i] ^ nc)) ^ b;
        }
    }

    private static void majority(
            long[] d,
            long[] a,
            long na,
            long[] c,
            long nc,
            long[] p,
            long np,
            long[] q,
            long nq,
            long[] r,
            long nr,
            int n) {
        for (int i = 0; i < n; i++) {
            d[i] = Gates.majority(a[i] ^ na, c[i] ^ nc, Gates.majority(p[i] ^ np, q[i] ^ nq, r[i] ^ nr));
        }
    }

    private static void and(
            long[] d,
            long nd,
            long[] a,
            long na,
            long nb,
            long inner,
            long[] c,
            long nc,
            long[] p,
            long np,
            long[] q,
            long nq,
            long fedInner,
            long[] r,
            long nr,
            int n) {
        for (int i = 0; i < n; i++) {
            long b = ((((p[i] ^ np) & (q[i] ^ nq)) ^ fedInner) & (r[i] ^ nr)) ^ nb;
            d[i] = ((((a[i] ^ na) & b) ^ inner) & (c[i] ^ nc)) ^ nd;
        }
    }
}
