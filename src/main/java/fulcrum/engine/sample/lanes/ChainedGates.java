package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.inversion;
import static fulcrum.engine.sample.lanes.Operand.number;

/**
 * Plays a gate in one pass with the gate of its own kind that feeds its b. That saves starting a loop, and a plane's
 * trip to memory. A choice among many characters, a test of them all and a comparison are long chains of this sort.
 */
final class ChainedGates {
    private ChainedGates() {}

    /** The operands are planes', and {@code flip} inverts what the gate of p, q and r gives. */
    static void run(
            Gates.Kind kind,
            long[][] planes,
            long[] d,
            int a,
            int flip,
            int inner,
            int c,
            int p,
            int q,
            int fedInner,
            int r,
            int n) {
        long[] x = planes[number(a)];
        long[] z = planes[number(c)];
        long[] u = planes[number(p)];
        long[] v = planes[number(q)];
        long[] w = planes[number(r)];
        long na = inversion(a);
        long nb = inversion(flip);
        long nc = inversion(c);
        long np = inversion(p);
        long nq = inversion(q);
        long nr = inversion(r);
        if (kind == Gates.Kind.SELECT_CHAIN) {
            select(d, x, na, z, nc, u, np ^ nq, v, nq ^ nb, w, nr, n);
        } else if (kind == Gates.Kind.MAJORITY_CHAIN) {
            majority(d, x, na, z, nc, u, np ^ nb, v, nq ^ nb, w, nr ^ nb, n);
        } else {
            and(d, x, na, nb, inversion(inner), z, nc, u, np, v, nq, inversion(fedInner), w, nr, n);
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
            d[i] = PlaneLoops.majority(a[i] ^ na, c[i] ^ nc, PlaneLoops.majority(p[i] ^ np, q[i] ^ nq, r[i] ^ nr));
        }
    }

    private static void and(
            long[] d,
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
            d[i] = (((a[i] ^ na) & b) ^ inner) & (c[i] ^ nc);
        }
    }
}
