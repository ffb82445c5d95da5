package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Faces rolled again {@code once}, and faces rolled again {@code always}, which therefore never show. */
record Rerolls(Faces once, Faces always) {
    static final Rerolls NONE = new Rerolls(Faces.NONE, Faces.NONE);

    Distribution applyTo(Distribution die, Algebra algebra) {
        if (die.outcomes().allMatch(once.or(always))) {
            throw new Refusal("the reroll covers every face of the die");
        }
        Distribution shown = always.named() ? algebra.given(die, always.negate()) : die;
        double again = shown.chanceThat(once);
        return again == 0
                ? shown
                : algebra.either(again, shown, shown.chanceThat(once.negate()), algebra.given(shown, once.negate()));
    }

    List<String> clauses() {
        List<String> clauses = new ArrayList<>();
        if (always.named()) {
            clauses.add("rerolling " + always.words() + " until it no longer shows");
        }
        if (once.named()) {
            clauses.add("rerolling " + once.words() + " once");
        }
        return clauses;
    }
}
