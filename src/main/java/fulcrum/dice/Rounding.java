package fulcrum.dice;

/** {@code floor}, {@code ceil} or {@code round} of a calculation whose divisions keep their fractions. */
record Rounding(Mode mode, Term operand) implements Term {
    enum Mode {
        FLOOR("rounded down"),
        CEIL("rounded up"),
        /** As in JavaScript, and so in Roll20 and Foundry: -2.5 becomes -2. */
        ROUND("rounded to the nearest whole number, halves up");

        private final String words;

        Mode(String words) {
            this.words = words;
        }

        long apply(Fraction ratio) {
            return switch (this) {
                case FLOOR -> Math.floorDiv(ratio.numerator(), ratio.denominator());
                case CEIL -> -Math.floorDiv(-ratio.numerator(), ratio.denominator());
                case ROUND -> Math.floorDiv(2 * ratio.numerator() + ratio.denominator(), 2 * ratio.denominator());
            };
        }
    }

    @Override
    public Odds odds(Algebra algebra) {
        return operand.fractional() ? FractionalOdds.of(operand, algebra).rounded(mode::apply) : operand.odds(algebra);
    }

    @Override
    public int mostDice() {
        return operand.mostDice();
    }

    @Override
    public String words() {
        return operand.wordsAsPart() + ", " + mode.words;
    }
}
