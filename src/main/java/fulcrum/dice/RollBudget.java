package fulcrum.dice;

/** The work left for one roll. It counts steps rather than time, so a roll is refused on every machine or on none. */
final class RollBudget {
    private double stepsLeft = RollLimits.STEPS;

    /** Pays for work that is about to be done. */
    void spend(double steps) {
        foresee(steps);
        stepsLeft -= steps;
    }

    /** Refuses now what could not be paid for later. */
    void foresee(double steps) {
        if (steps > stepsLeft) {
            throw RollLimits.tooMuchWork();
        }
    }
}
