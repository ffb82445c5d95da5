package fulcrum.engine.sample.lanes;

/**
 * Names a bit by a number, with a low bit that says "inverted", so "not" costs nothing. The number is a register's in
 * an instruction, a plane's once that is read, and a node's in a circuit. In all three, number 0 is the constant.
 */
public final class Operand {
    public static final int NO = 0;
    public static final int YES = 1;

    private Operand() {}

    public static int of(int number, boolean inverted) {
        return number << 1 | (inverted ? 1 : 0);
    }

    public static int not(int operand) {
        return operand ^ 1;
    }

    public static int notIf(int operand, boolean invert) {
        return operand ^ (invert ? 1 : 0);
    }

    public static int number(int operand) {
        return operand >> 1;
    }

    public static boolean isInverted(int operand) {
        return (operand & 1) != 0;
    }

    public static boolean isConstant(int operand) {
        return operand <= YES;
    }

    /** All ones if the operand is inverted: the word to exclusive-or with. */
    static long inversion(int operand) {
        return -(operand & 1);
    }
}
