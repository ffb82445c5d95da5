package fulcrum.analysis.odds;

/** A roll, and what was found out about it. */
record RollOdds(Asked roll, Chances chances) {
    String name() {
        return roll.text();
    }
}
