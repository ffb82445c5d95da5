package fulcrum.dice;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** Whole rolls, kept, dropped or counted as if each were one die. */
record Group(List<Term> rolls, Selection selection) implements Term {
    @Override
    public Odds odds(Algebra algebra) {
        List<Odds> members = new ArrayList<>();
        Map<Distribution, Integer> kinds = new LinkedHashMap<>();
        long held = 0;
        for (Term roll : rolls) {
            Odds member = roll.odds(algebra);
            held += member.distribution().width();
            RollLimits.checkHeld(2 * held);
            members.add(member);
            kinds.merge(member.cutAt(Algebra.NEGLIGIBLE), 1, Integer::sum);
        }
        KeptTotal ranking = new KeptTotal(selection, algebra, kinds.keySet().toArray(Distribution[]::new));
        ranking.addPool(1, kinds.values().stream().mapToInt(Integer::intValue).toArray());
        return new Odds(
                ranking.total(),
                keeps(Double.NEGATIVE_INFINITY, members, Odds::least),
                keeps(Double.POSITIVE_INFINITY, members, Odds::greatest));
    }

    /** Whether an endless roll reaches the total when every roll is at the same extreme. */
    private boolean keeps(double infinity, List<Odds> members, ToDoubleFunction<Odds> extreme) {
        Selection.Window window = selection.window(members.size());
        return !selection.counts()
                && members.stream()
                        .mapToDouble(extreme)
                        .sorted()
                        .skip(window.below())
                        .limit(window.kept())
                        .anyMatch(bound -> bound == infinity);
    }

    boolean keepsOne() {
        return selection.window(rolls.size()).kept() <= 1;
    }

    @Override
    public int mostDice() {
        return keepsOne() ? 1 : 2;
    }

    @Override
    public String words() {
        List<String> clauses = new ArrayList<>();
        clauses.add(rolls.stream().map(Term::wordsAsPart).collect(Collectors.joining(" and ")));
        clauses.addAll(selection.clauses(keepsOne()));
        return rolls.size() == 1 && clauses.size() == 1 ? "(" + rolls.get(0).words() + ")" : String.join(", ", clauses);
    }
}
