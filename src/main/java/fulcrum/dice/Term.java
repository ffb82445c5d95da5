package fulcrum.dice;

/** A roll, or a part of one, as it was read. */
sealed interface Term permits Term.Constant, Term.Negation, Calculation, Rounding, Pool, Group, DiceSum {
    Odds odds(Algebra algebra);

    String words();

    /** Whether it holds a division that is still to be rounded. If so, only {@link FractionalOdds} can work it out. */
    default boolean fractional() {
        return false;
    }

    /** How many dice it adds up at most, counting no further than two. */
    int mostDice();

    /** The words, bracketed if they could run into those around them. */
    default String wordsAsPart() {
        String words = words();
        return this instanceof Calculation || words.contains(",") ? "(" + words + ")" : words;
    }

    record Constant(int value) implements Term {
        @Override
        public Odds odds(Algebra algebra) {
            return Odds.bounded(Algebra.certain(value));
        }

        @Override
        public String words() {
            return Integer.toString(value);
        }

        @Override
        public int mostDice() {
            return 0;
        }
    }

    record Negation(Term operand) implements Term {
        @Override
        public Odds odds(Algebra algebra) {
            Odds odds = operand.odds(algebra);
            Distribution negated = algebra.map(odds.distribution(), outcome -> -outcome);
            return new Odds(negated, /* endlessBelow= */ odds.endlessAbove(), /* endlessAbove= */ odds.endlessBelow());
        }

        @Override
        public String words() {
            return "the negative of " + operand.wordsAsPart();
        }

        @Override
        public boolean fractional() {
            return operand.fractional();
        }

        @Override
        public int mostDice() {
            return operand.mostDice();
        }
    }
}
