package fulcrum.analysis.strong;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.SearchGoal;
import fulcrum.analysis.search.StrategySearch;
import fulcrum.analysis.search.Survey;
import fulcrum.analysis.variant.Batch;
import fulcrum.engine.Equilibrium;
import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Both sides learn, by the double oracle method (McMahan, Gordon and Blum): each in turn searches for a best reply to the
 * other's best mix of the strategies found so far, until neither gains much.
 */
public final class DoubleOracle {
    private static final int MOST_ROUNDS = 16;

    /** Many short searches do better than a few long ones, since each reply changes what the next must beat. */
    private static final int SEARCHES = 16;

    /** A gain below this, in standard deviations of one trial, is not much: half a point of an even chance. */
    private static final double LITTLE = 0.01;

    /** Each opponent in a mix costs a program of its own for every strategy tried. */
    private static final int MOST_MIXED = 3;

    /** A plan that is in no mix may be all that keeps the other side from one that it beats. */
    private static final int LATEST_KEPT = 4;

    private static final double LEAST_SHARE = 0.1;
    private static final long TRIALS = 131_072;

    /** A stream of luck that no search reaches. */
    public static final long FRESH = 1_000_000;

    private record Pair(Plan ours, Plan theirs) {}

    private final Rivalry rivalry;
    private final Effort effort;
    private final Effort.Depth lastDepth;
    private final List<Plan> known;
    private final List<Plan> ours = new ArrayList<>();
    private final List<Plan> theirs = new ArrayList<>();
    private final Map<Pair, Estimate> scores = new HashMap<>();
    private int streams;
    private int tried;
    private double spent;

    private DoubleOracle(Rivalry rivalry, List<Plan> known, Effort effort) {
        this.rivalry = rivalry;
        this.known = known;
        lastDepth = effort.depth() instanceof Effort.Exact ? new Effort.Trials(TRIALS) : effort.depth();
        this.effort = effort.withDepth(new Effort.Trials(TRIALS));
    }

    /**
     * From the file's and the built-in strategies.
     *
     * @param work about how much to do, in the units of {@link Workload}
     */
    public static Learned learn(Rivalry rivalry, double work, Effort effort) {
        Rivalry scripted = rivalry.scripted();
        Scenario scenario = scripted.scenario();
        DoubleOracle oracle = new DoubleOracle(scripted, Plan.library(scenario), effort);
        oracle.ours.add(written(scenario, rivalry.ours()));
        oracle.theirs.add(written(scenario, rivalry.theirs().isEmpty() ? rivalry.ours() : rivalry.theirs()));
        return oracle.run(work, SEARCHES);
    }

    /**
     * From what was learned in a rivalry much like this one, which takes less work.
     *
     * @param known more strategies to start from
     */
    public static Learned relearn(Rivalry rivalry, Learned before, List<Plan> known, double work, Effort effort) {
        return resumed(rivalry, before, known, effort).run(work, SEARCHES / 2);
    }

    /** The objective in a rivalry much like the one that was learned, if each side only chose again among its plans. */
    public static Estimate withoutLearning(Rivalry rivalry, Learned before, Effort effort) {
        DoubleOracle oracle = resumed(rivalry, before, List.of(), effort);
        return oracle.value(oracle.mix(true), oracle.mix(false));
    }

    /** For each side, what one more search gains it against the other's plan, measured on fresh trials. */
    public static List<Estimate> stillToGain(Rivalry rivalry, Learned learned, double work, Effort effort) {
        Scenario played = learned.playedIn(rivalry.scripted().scenario());
        List<Estimate> gains = new ArrayList<>();
        for (Learned.Side side : learned.sides()) {
            SearchGoal goal = new SearchGoal(
                    side.members(),
                    List.of(new SearchGoal.Opponent(played, 1)),
                    rivalry.play(),
                    rivalry.objective(),
                    gains.isEmpty() ? 1 : -1);
            Effort own = Batch.stream(effort, gains.size());
            List<Plan> starts =
                    Stream.concat(Stream.of(side.plan()), side.found().stream()).toList();
            Plan reply = StrategySearch.of(goal, starts, work / learned.sides().size(), own)
                    .plan();
            gains.add(
                    reply.equals(side.plan())
                            ? Estimate.exactly(0)
                            : goal.measure(reply, 4 * TRIALS, Batch.stream(own, FRESH))
                                    .minus(goal.measure(side.plan(), 4 * TRIALS, Batch.stream(own, FRESH + 1))));
        }
        return gains;
    }

    private static DoubleOracle resumed(Rivalry rivalry, Learned before, List<Plan> known, Effort effort) {
        DoubleOracle oracle = new DoubleOracle(rivalry.scripted(), known, effort);
        oracle.ours.addAll(before.sides().get(0).found());
        List<Plan> theirs = before.sides().get(before.sides().size() - 1).found();
        oracle.theirs.addAll(rivalry.theirs().isEmpty() ? theirs.subList(0, 1) : theirs);
        return oracle;
    }

    private static Plan written(Scenario scenario, List<Actor> side) {
        return Plan.of(scenario, scenario.inCast(side.get(0).name()).strategy());
    }

    private Learned run(double work, int searches) {
        boolean opposed = !rivalry.theirs().isEmpty() && hasChoices(rivalry.theirs());
        if (!opposed) {
            theirs.subList(1, theirs.size()).clear();
            reply(true, work);
        }
        double each = work / searches;
        for (int round = 0; opposed && round < MOST_ROUNDS && spent < work; round++) {
            boolean gaining = reply(true, each);
            if (!reply(false, each) && !gaining) {
                if (each > work / 3) {
                    break;
                }
                // Before giving up, look harder.
                each *= 3;
            } else {
                each = work / searches;
            }
        }
        List<Double> rows = mix(true);
        List<Double> columns = mix(false);
        List<Learned.Side> sides = new ArrayList<>(List.of(side(true, rows)));
        if (!rivalry.theirs().isEmpty()) {
            sides.add(side(false, columns));
        }
        return new Learned(sides, value(rows, columns), tried);
    }

    private boolean hasChoices(List<Actor> side) {
        return Survey.of(rivalry.scenario(), side, rivalry.play(), effort.seed())
                .hasChoices();
    }

    /** Adds a side's best reply to the other's mix, and says whether that gains much. */
    private boolean reply(boolean forUs, double work) {
        List<Plan> own = forUs ? ours : theirs;
        List<Plan> others = forUs ? theirs : ours;
        List<Double> mix = mix(!forUs);
        List<Integer> met = IntStream.range(0, others.size())
                .boxed()
                .sorted(Comparator.comparingDouble(other -> -mix.get(other)))
                .limit(MOST_MIXED)
                .filter(other -> mix.get(other) >= LEAST_SHARE * Collections.max(mix))
                .toList();
        double total = met.stream().mapToDouble(mix::get).sum();
        SearchGoal goal = new SearchGoal(
                forUs ? rivalry.ours() : rivalry.theirs(),
                met.stream()
                        .map(other -> new SearchGoal.Opponent(
                                playing(rivalry.scenario(), !forUs, others.get(other)), mix.get(other) / total))
                        .toList(),
                rivalry.play(),
                rivalry.objective(),
                forUs ? 1 : -1);
        ToDoubleFunction<Plan> againstMix = plan -> IntStream.range(0, others.size())
                .mapToDouble(other -> mix.get(other) * payoff(forUs, plan, others.get(other)))
                .sum();
        List<Plan> bestFirst = own.stream()
                .sorted(Comparator.comparingDouble(againstMix).reversed())
                .toList();
        StrategySearch.Found found = StrategySearch.of(
                goal, Stream.of(bestFirst, others, known).flatMap(List::stream).toList(), work, next());
        tried += found.tried();
        spent += found.work();
        if (own.contains(found.plan())) {
            return false;
        }
        own.add(found.plan());
        measureAll();
        double deviation =
                scores.values().stream().mapToDouble(Estimate::margin).max().orElseThrow() / 2 * Math.sqrt(TRIALS);
        return againstMix.applyAsDouble(found.plan()) - againstMix.applyAsDouble(bestFirst.get(0)) > LITTLE * deviation;
    }

    /** How often the side plays each of its plans. */
    private List<Double> mix(boolean forUs) {
        measureAll();
        List<Plan> own = forUs ? ours : theirs;
        List<Plan> others = forUs ? theirs : ours;
        double reach = scores.values().stream()
                        .mapToDouble(score -> Math.abs(score.value()))
                        .max()
                        .orElseThrow()
                + 1;
        return Equilibrium.of(
                        own.size(),
                        others.size(),
                        (one, other) -> (1 + payoff(forUs, own.get(one), others.get(other)) / reach) / 2)
                .shares();
    }

    /** The side plays the plan that is least exploited, and keeps those that it mixes and its latest. */
    private Learned.Side side(boolean forUs, List<Double> mix) {
        List<Plan> own = forUs ? ours : theirs;
        List<Plan> others = forUs ? theirs : ours;
        Plan safest = own.stream()
                .max(Comparator.comparingDouble(plan -> others.stream()
                        .mapToDouble(other -> payoff(forUs, plan, other))
                        .min()
                        .orElseThrow()))
                .orElseThrow();
        List<Plan> kept = own.stream()
                .filter(plan -> plan.equals(safest)
                        || mix.get(own.indexOf(plan)) > 0
                        || own.indexOf(plan) >= own.size() - LATEST_KEPT)
                .toList();
        return new Learned.Side(forUs ? rivalry.ours() : rivalry.theirs(), safest, kept);
    }

    /** On fresh trials, since the mixes lean toward the pairs that were lucky. */
    private Estimate value(List<Double> rows, List<Double> columns) {
        double value = 0;
        double variance = 0;
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < columns.size(); column++) {
                double share = rows.get(row) * columns.get(column);
                if (share > 0) {
                    Estimate part = match(new Pair(ours.get(row), theirs.get(column)))
                            .measure(Workload.scaled(next().withDepth(lastDepth), share));
                    value += share * part.value();
                    variance += Math.pow(share * part.margin(), 2);
                }
            }
        }
        return new Estimate(value, value - Math.sqrt(variance), value + Math.sqrt(variance));
    }

    private void measureAll() {
        List<Pair> missing = ours.stream()
                .flatMap(one -> theirs.stream().map(other -> new Pair(one, other)))
                .filter(pair -> !scores.containsKey(pair))
                .toList();
        if (!missing.isEmpty()) {
            List<Estimate> results = Match.all(missing.stream().map(this::match).toList(), next());
            IntStream.range(0, missing.size()).forEach(pair -> scores.put(missing.get(pair), results.get(pair)));
        }
    }

    /** With the sign that makes more better for the side. */
    private double payoff(boolean forUs, Plan own, Plan other) {
        return (forUs ? 1 : -1)
                * Objects.requireNonNull(scores.get(forUs ? new Pair(own, other) : new Pair(other, own)))
                        .value();
    }

    private Match match(Pair pair) {
        return new Match(
                () -> playing(playing(rivalry.scenario(), true, pair.ours()), false, pair.theirs()),
                rivalry.play(),
                List.of(rivalry.objective()));
    }

    private Scenario playing(Scenario scenario, boolean forUs, Plan plan) {
        return plan.playbook()
                .playedBy(scenario, forUs ? rivalry.ours() : rivalry.theirs(), Playbook.freeName(scenario, "learning"));
    }

    private Effort next() {
        return Batch.stream(effort, streams++);
    }
}
