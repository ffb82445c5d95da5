package fulcrum.engine.sample.lanes;

/** A run of logic gates. */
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
        AND_AND_CHAIN;

        boolean isChain() {
            return ordinal() >= SELECT_CHAIN.ordinal();
        }
    }

    /** Each gate is its kind, then the operands: result, a, b, c and the inner inversion. */
    public static final int STRIDE = 6;

    private final int[] code;

    public Gates(int[] code) {
        this.code = code;
    }

    @Override
    public void run(Lanes lanes) {
        for (int at = 0; at < code.length; ) {
            at += lanes.gates.play(code, at);
        }
    }
}
