package fulcrum.dice;

/** A roll, or a part of one, as it was read. */
sealed interface Term permits Term.Constant, Term.Negation, Calculation, Pool, Group {
    Odds odds(Algebra algebra);

    String words();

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
    }
}
