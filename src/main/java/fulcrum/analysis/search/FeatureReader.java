package fulcrum.analysis.search;

import fulcrum.game.Game;
import fulcrum.language.Expr;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Feature;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Keeps the features that a program has logged most recently, which are those of the decision at hand. */
final class FeatureReader {
    /** The value of a feature whose guard fails. */
    static final long MISSING = Long.MIN_VALUE;

    private static final int MOST_VALUES = 200;

    /** All that has been seen of one feature. */
    static final class Seen {
        final Feature feature;
        final NavigableSet<Long> values = new TreeSet<>();
        private long latest = MISSING;
        private boolean missed;

        private Seen(Feature feature) {
            this.feature = feature;
        }

        /** Its guard, if that has ever failed. */
        List<Expr> guard() {
            return feature.guard().filter(unused -> missed).stream().toList();
        }

        /** At least or at most a value that was logged. A fraction is logged rounded down, so it may be a little more. */
        Expr bound(Expr.Operator operator, long logged) {
            return feature.fractional() && operator == Expr.Operator.AT_MOST
                    ? Terms.binary(feature.value(), Expr.Operator.BELOW, numeral(logged + 1))
                    : Terms.binary(feature.value(), operator, numeral(logged));
        }

        private Expr.Numeral numeral(long logged) {
            return feature.fractional() ? Terms.percent(logged) : Terms.number(logged);
        }
    }

    private final Map<String, Decision> decisions = new HashMap<>();
    private final Map<Decision, List<Seen>> features = new HashMap<>();
    private final Map<Integer, Seen> byObservation = new HashMap<>();
    private final IdentityHashMap<Choice, List<OfferedAction>> moves = new IdentityHashMap<>();

    FeatureReader(Game game, Program program) {
        for (Decision decision : game.decisions()) {
            decisions.put(decision.name(), decision);
            features.put(decision, decision.features().stream().map(Seen::new).toList());
        }
        listenTo(program);
    }

    /** Goes on with another program of the same game. */
    void listenTo(Program program) {
        byObservation.clear();
        moves.clear();
        features.forEach((decision, all) -> {
            for (int i = 0; i < all.size(); i++) {
                byObservation.put(program.observations().indexOf(Feature.observation(decision, i)), all.get(i));
            }
        });
    }

    void observe(int observation, long at, long value) {
        Seen seen = byObservation.get(observation);
        if (seen != null) {
            if (at != 0 && value != seen.latest && seen.values.size() < MOST_VALUES) {
                seen.values.add(value);
            }
            seen.latest = at == 0 ? MISSING : value;
            seen.missed |= at == 0;
        }
    }

    Decision decisionOf(Choice choice) {
        return Objects.requireNonNull(decisions.get(choice.decision()));
    }

    List<OfferedAction> movesOf(Choice choice) {
        return moves.computeIfAbsent(
                choice,
                unused -> choice.actions().stream()
                        .map(offered -> OfferedAction.of(decisionOf(choice), offered))
                        .toList());
    }

    /** In the order of {@link Decision#features}. */
    List<Seen> features(Decision decision) {
        return Objects.requireNonNull(features.get(decision));
    }

    /** In the same order. */
    long[] latest(Decision decision) {
        List<Seen> all = features(decision);
        long[] latest = new long[all.size()];
        Arrays.setAll(latest, feature -> all.get(feature).latest);
        return latest;
    }

    /** The positions of the features that take several values, and read this action's item, or else none. */
    List<Integer> varying(Decision decision, Optional<Action> ofItem) {
        List<Seen> all = features(decision);
        return IntStream.range(0, all.size())
                .filter(i -> all.get(i).feature.ofItem().equals(ofItem)
                        && all.get(i).values.size() > 1)
                .boxed()
                .toList();
    }
}
