package fulcrum.engine.sample.lanes;

/** An operand packs a plane's number with a low bit that says "read it inverted", so "not" costs nothing. */
public final class Operand {
    /** Plane 0 is never written. */
    public static final int NO = 0;

    private Operand() {}

    public static int of(int plane, boolean inverted) {
        return plane << 1 | (inverted ? 1 : 0);
    }

    public static int notIf(int operand, boolean invert) {
        return operand ^ (invert ? 1 : 0);
    }

    public static int plane(int operand) {
        return operand >> 1;
    }

    public static boolean isInverted(int operand) {
        return (operand & 1) != 0;
    }

    /** All ones if the operand is inverted: the word to exclusive-or with. */
    static long inversion(int operand) {
        return -(operand & 1);
    }
}
