package fulcrum.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A lone sum in braces, as in {@code {2d6+2d8+1}kh2}: the selection is among its dice, and the bonus is added after. */
record DiceSum(List<Pool> pools, int bonus, Selection selection) implements Term {
    /** The term with all of its dice kept, if it only adds dice and adds or subtracts numbers. */
    static Optional<DiceSum> of(Term term) {
        if (term instanceof Pool pool) {
            return Optional.of(new DiceSum(List.of(pool), 0, Selection.ALL));
        }
        if (term instanceof Constant number) {
            return Optional.of(new DiceSum(List.of(), number.value(), Selection.ALL));
        }
        if (!(term instanceof Calculation sum) || !sum.adds()) {
            return Optional.empty();
        }
        int sign = sum.operator() == Operator.PLUS ? 1 : -1;
        return of(sum.left())
                .flatMap(left -> of(sum.right())
                        .filter(right -> sign > 0 || right.pools.isEmpty())
                        .map(right -> left.plus(right, sign)));
    }

    private DiceSum plus(DiceSum other, int sign) {
        long total = bonus + (long) sign * other.bonus;
        RollLimits.checkResults((double) total, (double) total);
        return new DiceSum(Stream.concat(pools.stream(), other.pools.stream()).toList(), (int) total, selection);
    }

    /** Whether the dice can be told apart: no pool has turned them into a count, nor keeps several beside other pools. */
    boolean hasSeparateDice() {
        return pools.stream()
                .allMatch(pool -> !pool.selection().counts()
                        && (pools.size() == 1
                                || pool.keepsOne()
                                || pool.selection().keeps().isEmpty()));
    }

    boolean keepsOne() {
        int most = pools.stream().allMatch(Pool::keepsOne) ? pools.size() : Integer.MAX_VALUE;
        return selection.window(most).kept() <= 1;
    }

    @Override
    public Odds odds(Algebra algebra) {
        if (pools.size() == 1) {
            Pool only = pools.get(0);
            return new Calculation(only.with(selection.after(only.selection())), Operator.PLUS, new Constant(bonus))
                    .odds(algebra);
        }
        MixedPool dice = pools.stream()
                .map(pool -> pool.separateDice(algebra))
                .reduce(MixedPool::and)
                .orElseThrow();
        Distribution total = algebra.plus(dice.total(selection, algebra), Algebra.certain(bonus));
        boolean below = dice.addsEndlessDie(selection, /* above= */ false);
        boolean above = dice.addsEndlessDie(selection, /* above= */ true);
        for (Pool pool : pools) {
            if (!selection.capsDice() && pool.hasEndlessDice(algebra)) {
                Odds scores = pool.with(selection.keepingAll()).odds(algebra);
                below |= scores.endlessBelow();
                above |= scores.endlessAbove();
            }
        }
        return new Odds(total, below, above);
    }

    @Override
    public int mostDice() {
        return keepsOne() ? 1 : 2;
    }

    @Override
    public String words() {
        List<String> clauses = new ArrayList<>();
        clauses.add(pools.stream().map(Pool::wordsAsDice).collect(Collectors.joining(" and ")) + ", as one pool");
        clauses.addAll(selection.clauses(keepsOne()));
        if (bonus != 0) {
            clauses.add((bonus > 0 ? "plus " : "minus ") + Math.abs(bonus));
        }
        return String.join(", ", clauses);
    }
}
