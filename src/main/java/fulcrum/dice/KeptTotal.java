package fulcrum.dice;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The total of the dice that a selection keeps, without listing the ways they can fall.
 *
 * <p>It walks the faces from one end, asking how many of the dice still unplaced show each: a binomial. All that then
 * matters is how many dice are unplaced, how many more to pass over and to keep, and the total so far. Equal states
 * merge, so the work is polynomial in dice and faces. This is the idea of Liu's "Icepool: Efficient Computation of Dice
 * Pool Probabilities" (2022).
 */
final class KeptTotal {
    /** What it costs, in steps and in memory, to find or make a state. */
    private static final int STATE = 150;

    /** How many dice of each kind are unplaced, and what is to be done with the next ones placed. */
    private record State(List<Integer> unplaced, int toPass, int toKeep) {
        State after(int kind, int placed) {
            List<Integer> left = new ArrayList<>(unplaced);
            left.set(kind, left.get(kind) - placed);
            return new State(left, Math.max(0, toPass - placed), toKeep - keptOf(placed));
        }

        int keptOf(int placed) {
            return Math.min(toKeep, Math.max(0, placed - toPass));
        }
    }

    private record Start(double chance, List<Integer> dice, Selection.Window window) {}

    private final Selection selection;
    private final Algebra algebra;
    private final List<Distribution> kinds;
    private final List<Start> starts = new ArrayList<>();
    private final Weights finished = new Weights();
    private Map<State, Weights> totals = new LinkedHashMap<>();

    KeptTotal(Selection selection, Algebra algebra, Distribution... kinds) {
        this.selection = selection;
        this.algebra = algebra;
        this.kinds = List.of(kinds);
    }

    /** With this chance, the pool holds so many dice of each kind. */
    void addPool(double chance, int... dice) {
        RollLimits.checkHeld((long) starts.size() * STATE / 4);
        Selection.Window window = selection.window(Arrays.stream(dice).sum());
        starts.add(new Start(chance, Arrays.stream(dice).boxed().toList(), window));
    }

    Distribution total() {
        // Starting from the end nearer the kept dice, the dice at the far end need never be placed.
        Selection.Window largest = starts.get(starts.size() - 1).window();
        boolean fromTop = largest.above() <= largest.below();
        for (Start start : starts) {
            Selection.Window window = start.window();
            State state = new State(start.dice(), fromTop ? window.above() : window.below(), window.kept());
            totalsAt(state, totals).add(0, start.chance());
        }
        List<Walk> walks = new ArrayList<>();
        for (int kind = 0; kind < kinds.size(); kind++) {
            walks.add(new Walk(kind, kinds.get(kind), fromTop));
        }
        while (!totals.isEmpty()) {
            Walk next = Walk.next(walks);
            place(next);
            next.advance();
        }
        return finished.distribution();
    }

    /** Places the dice that show the face that {@code walk} has reached. */
    private void place(Walk walk) {
        payFor(walk);
        long score = selection.score(walk.face());
        Map<Integer, Distribution> binomials = new HashMap<>();
        Map<State, Weights> next = new LinkedHashMap<>();
        totals.forEach((state, total) -> {
            Distribution showing = binomials.computeIfAbsent(
                    state.unplaced().get(walk.kind()), dice -> algebra.binomial(dice, walk.chance(), walk.beyond()));
            double enough = 0;
            for (int placed = showing.min(); placed <= showing.max(); placed++) {
                int kept = state.keptOf(placed);
                if (kept == state.toKeep()) {
                    enough += showing.chance(placed);
                } else {
                    totalsAt(state.after(walk.kind(), placed), next).add(total, kept * score, showing.chance(placed));
                }
            }
            if (enough > 0) {
                finished.add(total, state.toKeep() * score, enough);
            }
        });
        totals = next;
    }

    private Weights totalsAt(State state, Map<State, Weights> among) {
        RollLimits.checkHeld((long) among.size() * STATE / 4);
        return state.toKeep() == 0 ? finished : among.computeIfAbsent(state, unused -> new Weights());
    }

    private void payFor(Walk walk) {
        double steps = 0;
        long held = 0;
        for (Map.Entry<State, Weights> entry : totals.entrySet()) {
            State state = entry.getKey();
            int width = entry.getValue().width();
            int ways = 1 + Math.min(state.unplaced().get(walk.kind()), state.toPass() + state.toKeep());
            steps += (walk.beyond() == 0 ? 1.0 : ways) * (width + STATE);
            held += width;
        }
        RollLimits.checkHeld(2 * held);
        // Totals only spread, so the faces to come will mostly cost more than this one.
        algebra.budget().foresee(steps * walk.facesLeft() / 2);
        algebra.budget().spend(steps);
    }
}
