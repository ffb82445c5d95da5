package fulcrum.dice;

import java.util.Optional;

/** A comparison with a plain number, such as {@code >=4}, and where it stands in the text. */
record RollComparison(Operator operator, int number, int from, int to) {
    /** The one that the cursor is about to read, if any. The cursor does not move. */
    static Optional<RollComparison> ahead(RollCursor cursor) {
        int from = cursor.position();
        Optional<Operator> operator = cursor.take(Operator.COMPARISONS);
        int sign = cursor.take("-") ? -1 : 1;
        Optional<RollComparison> found = Optional.empty();
        if (operator.isPresent() && cursor.seesDigit()) {
            int number = sign * cursor.number("a number");
            if (!cursor.seesDie()) {
                found = Optional.of(new RollComparison(operator.get(), number, from, cursor.position()));
            }
        }
        cursor.moveTo(from);
        return found;
    }

    /** Whether it is {@code <} or {@code >}, which includes the number in Roll20 and leaves it out in Foundry. */
    boolean isStrict() {
        return operator == Operator.ABOVE || operator == Operator.BELOW;
    }

    /** The symbol for what Roll20 would test. */
    String inclusiveSymbol() {
        return operator.symbol() + (isStrict() ? "=" : "");
    }

    /** What Roll20 would test: {@code <2} becomes {@code <=2}. */
    String inclusive() {
        return inclusiveSymbol() + number;
    }

    /** What Foundry would test, spelt without doubt: {@code <2} becomes {@code <=1}. */
    String exclusive() {
        return inclusiveSymbol() + nearestPassing();
    }

    int nearestPassing() {
        return number + (operator == Operator.ABOVE ? 1 : operator == Operator.BELOW ? -1 : 0);
    }

    Faces.Test test() {
        return new Faces.Test(operator, number);
    }
}
