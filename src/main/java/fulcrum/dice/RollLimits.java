package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.Locale;

/** How large a roll may be. The manual's page on dice states the same figures. */
final class RollLimits {
    static final int CHARACTERS = 2_000;
    static final int NESTING = 50;
    static final int DICE = 100_000;
    /** For any number typed, and any result on the way. */
    static final int NUMBER = 1_000_000_000;
    /** From the least result to the greatest, and so also a die's sides. */
    static final int SPREAD = 1_000_000;
    /** Multiplications, or other work that takes as long: a few seconds in all. */
    static final double STEPS = 4e9;
    /** Chances held at one time while keeping and dropping dice. */
    static final int CHANCES_HELD = 6_000_000;

    private RollLimits() {}

    static void checkResults(double least, double greatest) {
        if (least < -NUMBER || greatest > NUMBER) {
            throw new Refusal("its results are too large: the limit is " + written(NUMBER) + " either side of 0");
        }
        if (greatest - least > SPREAD) {
            throw new Refusal("it is too large: its results may be at most " + written(SPREAD) + " apart");
        }
    }

    static void checkHeld(long chances) {
        if (chances > CHANCES_HELD) {
            throw tooMuchWork();
        }
    }

    static Refusal tooMuchWork() {
        return new Refusal("it is too large to work out within the limit of a few seconds; "
                + "use fewer dice, fewer sides or fewer exploding faces");
    }

    static String written(int limit) {
        return String.format(Locale.ROOT, "%,d", limit);
    }
}
