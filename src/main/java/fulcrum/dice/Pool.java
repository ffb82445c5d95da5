package fulcrum.dice;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;

/** Some number of like dice. Its modifiers apply in the order of its components, and to added dice too. */
record Pool(Term count, Die die, Rerolls rerolls, Explosion explosion, Selection selection) implements Term {
    @Override
    public Odds odds(Algebra algebra) {
        Odds dice = dice(algebra);
        Distribution face = rerolls.applyTo(die.distribution(algebra), algebra);
        if (face.outcomes().noneMatch(explosion.faces())) {
            return select(dice, Odds.bounded(face), algebra);
        }
        ExplodingDie exploding = new ExplodingDie(face, explosion, algebra);
        if (explosion.joins()) {
            return select(dice, exploding.total(shown -> shown), algebra);
        }
        Odds scoreOfOne = exploding.total(selection::score);
        return withTails(
                selection.keeps().isEmpty()
                        ? algebra.sum(dice.distribution(), scoreOfOne.distribution())
                        : exploding.pools(dice.distribution()).total(selection, algebra),
                dice,
                selection.capsDice() ? Odds.bounded(scoreOfOne.distribution()) : scoreOfOne);
    }

    /** The dice that go into a larger pool: all of them, or the one that is kept. */
    MixedPool separateDice(Algebra algebra) {
        Distribution numbers = dice(algebra).distribution();
        if (!selection.keeps().isEmpty()) {
            if (selection.window(numbers.min()).kept() == 0) {
                throw new Refusal("dice within the braces may all be dropped before the outer choice is made");
            }
            return MixedPool.of(Algebra.certain(1), odds(algebra));
        }
        Distribution face = rerolls.applyTo(die.distribution(algebra), algebra);
        if (face.outcomes().noneMatch(explosion.faces())) {
            return MixedPool.of(numbers, Odds.bounded(face));
        }
        ExplodingDie exploding = new ExplodingDie(face, explosion, algebra);
        return explosion.joins() ? MixedPool.of(numbers, exploding.total(shown -> shown)) : exploding.pools(numbers);
    }

    /** Whether there is no limit to how many dice are kept. */
    boolean hasEndlessDice(Algebra algebra) {
        return !selection.capsDice()
                && ((explosion.addsDice() && !explosion.once()) || dice(algebra).endlessAbove());
    }

    Pool with(Selection other) {
        return new Pool(count, die, rerolls, explosion, other);
    }

    private Odds dice(Algebra algebra) {
        Odds dice = count.odds(algebra);
        if (dice.least() < 0) {
            throw new Refusal("the number of dice can be negative; max(0, ...) would stop it at none");
        }
        Distribution numbers = dice.cutAt(Algebra.NEGLIGIBLE);
        if (numbers.max() > RollLimits.DICE) {
            throw new Refusal(
                    numbers.max() + " dice are too many: the limit is " + RollLimits.written(RollLimits.DICE));
        }
        return new Odds(numbers, false, dice.endlessAbove());
    }

    /** The odds when no die adds another. */
    private Odds select(Odds dice, Odds shown, Algebra algebra) {
        Distribution face = shown.cutAt(Algebra.NEGLIGIBLE);
        Distribution numbers = dice.distribution();
        Odds scoreOfOne = selection.counts() ? Odds.bounded(algebra.map(face, selection::score)) : shown;
        if (selection.window(numbers.max()).kept() == numbers.max()) {
            return withTails(algebra.sum(numbers, scoreOfOne.cutAt(Algebra.NEGLIGIBLE)), dice, scoreOfOne);
        }
        return withTails(MixedPool.of(numbers, shown).total(selection, algebra), dice, scoreOfOne);
    }

    /** A total is endless if one die's score is, or if there is no end to the dice that score. */
    private Odds withTails(Distribution total, Odds dice, Odds scoreOfOne) {
        boolean endlessDice = dice.endlessAbove() && !selection.capsDice();
        boolean varies = total.width() > 1;
        return new Odds(
                total,
                varies && (scoreOfOne.endlessBelow() || (endlessDice && scoreOfOne.least() < 0)),
                varies && (scoreOfOne.endlessAbove() || (endlessDice && scoreOfOne.greatest() > 0)));
    }

    /** Whether no more than one die is ever kept, so that testing each die and testing the total are the same. */
    boolean keepsOne() {
        return selection.window(mostRolled()).kept() <= 1;
    }

    boolean keepsAll() {
        return selection.window(mostRolled()).kept() == mostRolled();
    }

    private int mostRolled() {
        return count instanceof Constant fixed && !explosion.addsDice() ? fixed.value() : Integer.MAX_VALUE;
    }

    boolean isOnePlainDie() {
        return equals(new Pool(new Constant(1), die, Rerolls.NONE, Explosion.NONE, Selection.ALL));
    }

    @Override
    public int mostDice() {
        return keepsOne() ? 1 : 2;
    }

    @Override
    public String words() {
        List<String> clauses = clausesBeforeSelection();
        clauses.addAll(selection.clauses(keepsOne()));
        return String.join(", ", clauses);
    }

    /** The words for dice that join others before any are added up. */
    String wordsAsDice() {
        List<String> clauses = clausesBeforeSelection();
        clauses.addAll(selection.clauses(/* keepsOne= */ true));
        return clauses.size() == 1 ? clauses.get(0) : "(" + String.join(", ", clauses) + ")";
    }

    private List<String> clausesBeforeSelection() {
        String number = count instanceof Constant ? count.words() : "(" + count.words() + ")";
        List<String> clauses = new ArrayList<>();
        clauses.add((number.equals("1") ? "a die " : number + " dice ") + die.words());
        clauses.addAll(rerolls.clauses());
        clauses.addAll(explosion.clauses());
        return clauses;
    }
}
