package fulcrum.engine.exact;

import fulcrum.program.Choice;
import fulcrum.program.PolicyLookup;
import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Perfect play of a program. Among equally good actions it takes the written strategy's, else the first in the
 * decision's own order. Use it from one thread; the {@link #program} that it gives is safe on any.
 */
public final class Solution {
    private static final double EQUAL_RESULTS = 1e-7;

    private final GameGraph game;
    private final SortedGraph graph;
    private final WeightedSum objective;
    private final Solver.Contest contest;
    private final ValueIteration values;
    private final Policy perfect;
    private final Expectations expectations;

    /** How often perfect play comes to each state at which it mixes. */
    private final Map<Integer, Double> mixing = new LinkedHashMap<>();

    /** For each decision's instruction, the wish of all who decide there, or 0 if they are opposed. */
    private final int[] wishes;

    /** Begun when perfect play first meets a tie. */
    private @Nullable OnceTask<Expectations> withTiesAtRandom;

    Solution(GameGraph game, WeightedSum objective, Solver.Contest contest, ValueIteration values) {
        this.game = game;
        this.graph = game.states();
        this.objective = objective;
        this.contest = contest;
        this.values = values;
        wishes = new int[game.explorer().code.instructions.size()];
        for (StateTable table : game.explorer().decisions()) {
            Choice first = table.point.instruction.choice().parts.get(0).choice();
            wishes[table.point.at] = contest.opposes(table.point) ? 0 : contest.wish(first);
        }
        perfect = new Policy(graph, state -> gameAt(state).perfect());
        expectations = game.follow(perfect, true, this::note);
        if (expectations.residual() > EQUAL_RESULTS) {
            throw new TooManyStates();
        }
    }

    /** The objective under perfect play. */
    public double value() {
        return contest.divisor().isEmpty()
                ? values.valueOf(graph.start())
                : expectations.mean(contest.metric()) / divisorIn(expectations);
    }

    double divisorIn(Expectations means) {
        return contest.divisor().isEmpty() ? 1 : means.mean(contest.divisor().getAsInt());
    }

    /** Without observations, which would multiply the states: for those, give {@link #program} to another driver. */
    public Expectations expectations() {
        return expectations;
    }

    /**
     * The objective when these characters keep to their written strategies, and the rest make the best reply. Empty if
     * that takes a program of its own: for a ratio, or where these states show what was written in secret.
     */
    public OptionalDouble valueAgainst(Set<String> asWritten) {
        boolean secret = game.explorer().decisions().stream()
                .anyMatch(table -> table.point.instruction.choice().parts.size() > 1);
        if (secret || contest.divisor().isPresent()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(TooManyStates.guarding(
                () -> game.values(objective, contest.without(asWritten)).valueOf(graph.start())));
    }

    /** The positions of the metrics that change when equally good actions are taken at random instead. */
    public List<Integer> metricsThatDependOnTies() {
        if (withTiesAtRandom == null) {
            return List.of();
        }
        Expectations otherwise = withTiesAtRandom.await();
        return IntStream.range(0, game.explorer().code.metrics.size())
                .filter(metric -> Math.abs(otherwise.mean(metric) - expectations.mean(metric)) > EQUAL_RESULTS)
                .boxed()
                .toList();
    }

    /** Where this side goes wrong, costliest first, when it plays as written and the other side perfectly. */
    public List<Misplay> misplaysOf(Set<String> side) {
        Misplays misplays = new Misplays(graph, contest, side, this::gameAt);
        Expectations played = game.follow(misplays.policy(), contest.divisor().isPresent(), misplays);
        return misplays.costliestFirst(divisorIn(played));
    }

    /** The decisions at which perfect play mixes its actions, the commonest first. */
    public List<Mix> mixes() {
        // States that differ only in what a written strategy drew are one situation, with one mix.
        Map<Mix, Double> times = new LinkedHashMap<>();
        Map<StateTable, BitSet> varying = new HashMap<>();
        mixing.forEach((state, visits) -> {
            List<Mix.Reading> situation =
                    situation(state, varying.computeIfAbsent(graph.tableOf(state), StateTable::varyingFields));
            JointChoice choice = graph.pointOf(state).instruction.choice();
            for (int part = 0; part < choice.parts.size(); part++) {
                Choice own = choice.parts.get(part).choice();
                times.merge(new Mix(own, situation, 0, shares(state, part)), visits, Double::sum);
            }
        });
        return times.entrySet().stream()
                .filter(entry -> entry.getKey().shares().size() > 1)
                .map(entry -> entry.getKey().comingUp(entry.getValue()))
                .sorted(Comparator.comparingDouble(Mix::times).reversed())
                .toList();
    }

    /** The program with perfect play written in, for the other drivers. */
    public Program program() {
        return following(this::lookup);
    }

    /** Takes a decision in place of perfect play. */
    @FunctionalInterface
    public interface Chooser {
        /**
         * @param actions the positions of the legal ones
         * @param values the objective after each, with perfect play from then on
         * @return which of those is taken
         */
        int choose(Choice choice, int[] actions, double[] values);
    }

    /** Like {@link #program}, but asks the chooser wherever one character alone has a choice. For the narrator only. */
    public Program programAsking(Chooser chooser) {
        return following(table -> {
            List<Step.Choose> parts = table.point.instruction.choice().parts;
            PolicyLookup.Pure asking = known -> {
                int state = graph.find(table, known);
                if (state == StateTable.ABSENT) {
                    return actionAt(table, known);
                }
                int[] actions = graph.labels(state).action;
                return actions[chooser.choose(parts.get(0).choice(), actions, values.groupValues(state))];
            };
            return parts.size() > 1 ? lookup(table) : new PolicyLookup(parts, table.point.known, asking);
        });
    }

    private Program following(Function<StateTable, PolicyLookup> policy) {
        return PolicyLookup.follow(
                game.explorer().code.program,
                game.explorer().decisions().stream().map(policy).toList());
    }

    private void note(int state, double times) {
        if (perfect.groupAt(state) == Policy.MIXED) {
            mixing.put(state, times);
        }
        if (withTiesAtRandom == null && gameAt(state).hasTies()) {
            withTiesAtRandom = game.begin(() ->
                    game.follow(new Policy(graph, tie -> gameAt(tie).withTiesAtRandom()), true, (tie, often) -> {}));
        }
    }

    private StageGame gameAt(int state) {
        MergePoint point = graph.pointOf(state);
        double[] payoffs = values.groupValues(state);
        return wishes[point.at] != 0
                ? new OneSidedGame(wishes[point.at], payoffs)
                : new MatrixGame(point.instruction.choice(), contest, graph.labels(state), payoffs);
    }

    private List<Mix.Reading> situation(int state, BitSet fields) {
        StateTable table = graph.tableOf(state);
        List<Mix.Reading> readings = new ArrayList<>();
        for (int field = 0; field < table.point.known.size(); field++) {
            if (fields.get(field) && table.point.known.get(field).amount() instanceof Variable variable) {
                readings.add(new Mix.Reading(variable.name(), graph.field(state, field)));
            }
        }
        return readings;
    }

    private List<Mix.Share> shares(int state, int part) {
        JointChoice choice = graph.pointOf(state).instruction.choice();
        List<String> actions = choice.parts.get(part).choice().actions();
        double[] joint = perfect.mixAt(state);
        double[] own = new double[actions.size()];
        for (int group = 0; group < joint.length; group++) {
            own[choice.actionOf(part, graph.labels(state).action[group])] += joint[group];
        }
        // Rounded, so that the same mix is equal in whatever order it was summed.
        Arrays.setAll(own, action -> Math.rint(own[action] * 1e9) / 1e9);
        return IntStream.range(0, own.length)
                .filter(action -> own[action] > 0)
                .mapToObj(action -> new Mix.Share(actions.get(action), own[action]))
                .sorted(Comparator.comparingDouble(Mix.Share::chance).reversed())
                .toList();
    }

    private PolicyLookup lookup(StateTable table) {
        PolicyLookup.Rule rule = contest.opposes(table.point)
                ? (PolicyLookup.Mixed) (known, from, to) -> chanceOf(table, known, from, to)
                : (PolicyLookup.Pure) known -> actionAt(table, known);
        return new PolicyLookup(table.point.instruction.choice().parts, table.point.known, rule);
    }

    private double chanceOf(StateTable table, long[] known, long from, long to) {
        int state = graph.find(table, known);
        if (state == StateTable.ABSENT || perfect.groupAt(state) != Policy.MIXED) {
            long action = actionAt(table, known);
            return from <= action && action < to ? 1 : 0;
        }
        double[] shares = perfect.mixAt(state);
        int[] actions = graph.labels(state).action;
        double chance = 0;
        for (int group = 0; group < shares.length; group++) {
            chance += from <= actions[group] && actions[group] < to ? shares[group] : 0;
        }
        return chance;
    }

    private long actionAt(StateTable table, long[] known) {
        int state = graph.find(table, known);
        if (state != StateTable.ABSENT) {
            return graph.labels(state).action[perfect.groupAt(state)];
        }
        // A decision with one legal action has no state of its own.
        JointChoice choice = table.point.instruction.choice();
        int written = 0;
        for (int part = 0; part < choice.parts.size(); part++) {
            Step.Choose step = choice.parts.get(part);
            written += choice.digit(part, (int) table.point.valueOf(step.asWritten(), known));
        }
        return written;
    }
}
