package fulcrum.engine.exact;

import fulcrum.program.Choice;
import fulcrum.program.Step;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Adds up where one side's written strategies lose, as they are followed against perfect play. */
final class Misplays implements PolicyEvaluation.Visitor {
    private record Kind(Choice choice, int line, int taken, int better) {}

    private static final class Total {
        double times;
        double loss;
    }

    private final SortedGraph graph;
    private final Set<String> side;
    private final int wish;
    private final IntFunction<StageGame> games;
    private final Map<Kind, Total> totals = new LinkedHashMap<>();

    Misplays(SortedGraph graph, Solver.Contest contest, Set<String> side, IntFunction<StageGame> games) {
        this.graph = graph;
        this.side = side;
        this.games = games;
        wish = side.stream().anyMatch(contest.maximisers()::contains) ? 1 : -1;
    }

    Policy policy() {
        return new Policy(graph, state -> games.apply(state).asWritten(wish));
    }

    @Override
    public void visit(int state, double times) {
        MergePoint point = graph.pointOf(state);
        JointChoice choice = point.instruction.choice();
        if (!takesPart(choice)) {
            return;
        }
        StageGame game = games.apply(state);
        double[] perfect = game.perfect();
        double loss = wish * (game.payoff(perfect) - game.payoff(game.asWritten(wish)));
        if (loss <= StageGame.EQUALLY_GOOD) {
            return;
        }
        int likeliest = 0;
        for (int group = 0; group < perfect.length; group++) {
            likeliest = perfect[group] > perfect[likeliest] ? group : likeliest;
        }
        blame(state, graph.labels(state).action[likeliest], times, loss);
    }

    List<Misplay> costliestFirst(double divisor) {
        return totals.entrySet().stream()
                .filter(entry -> divisor > 0)
                .map(entry -> misplay(entry.getKey(), entry.getValue(), divisor))
                .sorted(Comparator.comparingDouble(Misplay::loss).reversed())
                .toList();
    }

    private boolean takesPart(JointChoice choice) {
        for (Step.Choose part : choice.parts) {
            if (side.contains(part.choice().who())) {
                return true;
            }
        }
        return false;
    }

    /** Allies who go wrong at the same moment share the loss equally. */
    private void blame(int state, int better, double times, double loss) {
        MergePoint point = graph.pointOf(state);
        JointChoice choice = point.instruction.choice();
        int written = graph.labels(state).action[0];
        IntList wrong = new IntList();
        for (int part = 0; part < choice.parts.size(); part++) {
            if (side.contains(choice.parts.get(part).choice().who())
                    && choice.actionOf(part, written) != choice.actionOf(part, better)) {
                wrong.add(part);
            }
        }
        for (int i = 0; i < wrong.size(); i++) {
            int part = wrong.get(i);
            Step.Choose step = choice.parts.get(part);
            int field = point.fieldOf(step.line().slot());
            long line = field < 0 ? step.line().range().min() : graph.field(state, field);
            Kind kind =
                    new Kind(step.choice(), (int) line, choice.actionOf(part, written), choice.actionOf(part, better));
            Total total = totals.computeIfAbsent(kind, unused -> new Total());
            total.times += times;
            total.loss += times * loss / wrong.size();
        }
    }

    private static Misplay misplay(Kind kind, Total total, double divisor) {
        Choice choice = kind.choice();
        return new Misplay(
                choice,
                choice.lines().get(kind.line()),
                choice.actions().get(kind.taken()),
                choice.actions().get(kind.better()),
                total.times,
                total.loss / divisor);
    }
}
