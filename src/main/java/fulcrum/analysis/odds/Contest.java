package fulcrum.analysis.odds;

import fulcrum.dice.Distribution;

/** One roll against another. The outcomes are the first roll's. */
record Contest(Asked roll, Asked opponent, Chances chances) {
    static final int LOSS = -1;
    static final int TIE = 0;
    static final int WIN = 1;

    static Distribution odds(Distribution roll, Distribution opponent) {
        return Distribution.of(LOSS, beats(opponent, roll), ties(roll, opponent), beats(roll, opponent));
    }

    private static double beats(Distribution roll, Distribution opponent) {
        Chances reaches = Chances.exactly(roll);
        return opponent.outcomes()
                .mapToDouble(outcome ->
                        opponent.chance(outcome) * reaches.atLeast(outcome + 1).value())
                .sum();
    }

    private static double ties(Distribution roll, Distribution opponent) {
        return roll.outcomes()
                .mapToDouble(outcome -> roll.chance(outcome) * opponent.chance(outcome))
                .sum();
    }
}
