package fulcrum.analysis.odds;

import fulcrum.dice.Roll;

/** A roll, and what was found out about it. */
record RollOdds(Roll roll, Chances chances) {
    String name() {
        return roll.text();
    }
}
