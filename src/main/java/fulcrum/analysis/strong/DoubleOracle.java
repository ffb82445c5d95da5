package fulcrum.analysis.strong;

import com.google.common.collect.Iterables;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Intervals;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.search.PlanMix;
import fulcrum.analysis.search.PlannedScenario;
import fulcrum.analysis.search.SearchGoal;
import fulcrum.analysis.search.SelfPlay;
import fulcrum.analysis.search.StrategySearch;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Both sides learn, by the double oracle method (McMahan, Gordon and Blum): each in turn searches for a best reply to the
 * other's best mix of the strategies found so far, until neither gains much.
 */
public final class DoubleOracle {
    /** A stream of luck that no search reaches. */
    public static final long FRESH = 1_000_000;

    private static final int MOST_ROUNDS = 24;

    /** Many short searches do better than a few long ones, since each reply changes what the next must beat. */
    private static final int SEARCHES = 16;

    /** A gain below this, in standard deviations of one trial, is not much: half a point of an even chance. */
    private static final double LITTLE = 0.01;

    /** Where it helps, self-play takes this share of the work, up to a limit. */
    private static final double FOR_SELF_PLAY = 0.6;

    private static final double MOST_SELF_PLAY = 8 * Workload.SECOND;

    /** In standard deviations of one trial: about two points. */
    private static final double WORTH_MENDING = 0.04;

    private static final int MENDS_IN_A_ROW = 3;
    private static final int MOST_MENDS = 8;
    private static final long TRIALS = 131_072;

    /** For each pair of plans, unless they are slow to play. */
    private static final long TRIALS_IN_THE_TABLE = 65_536;

    /** One pair's trials take at most this share of the work of writing their program. */
    private static final double FOR_A_PAIR = 0.25;

    private final PlanMatches matches;
    private final Effort effort;
    private final List<Integer> choosing;
    private final PayoffTable table;
    private List<Plan> known;
    private Optional<SelfPlay> selfPlay = Optional.empty();
    private int streams;
    private int tried;
    private int mends;

    /** @param choosing the sides that have decisions to get right */
    private DoubleOracle(
            PlanMatches matches, List<List<Plan>> plans, List<Integer> choosing, List<Plan> known, Effort effort) {
        this.choosing = choosing;
        this.matches = matches;
        this.known = known;
        this.effort = effort;
        Workload workload = matches.workload();
        long trials = (long) (FOR_A_PAIR * workload.setUp() / workload.perBatch() * Workload.BATCH);
        table = new PayoffTable(
                matches,
                Math.max(Workload.BATCH, Math.min(TRIALS_IN_THE_TABLE, trials)),
                plans.get(0),
                plans.get(1),
                next());
    }

    /** From the file's and the built-in strategies. */
    public static DoubleOracle of(PlanMatches matches, Effort effort) {
        PlannedScenario planned = matches.planned();
        List<List<Plan>> written = List.of(written(planned, 0), written(planned, 1));
        List<Integer> choosing = Stream.of(0, 1)
                .filter(side -> !planned.side(side).isEmpty()
                        && matches.survey(
                                        side,
                                        written.get(side).get(0),
                                        PlanMix.of(written.get(1 - side).get(0)),
                                        effort.seed())
                                .hasChoices())
                .toList();
        return new DoubleOracle(matches, written, choosing, Plan.library(planned.scenario()), effort);
    }

    /**
     * Goes on from what was learned in matches much like these. Each side chooses again among its plans at once.
     *
     * @param known more strategies to start from
     */
    public static DoubleOracle resumed(PlanMatches matches, Learned before, List<Plan> known, Effort effort) {
        return new DoubleOracle(
                matches,
                before.sides().stream().map(Learned.Side::found).toList(),
                Stream.of(0, 1)
                        .filter(side -> before.sides().get(side).chooses())
                        .toList(),
                known,
                effort);
    }

    /**
     * For each side that has anyone on it, what one more search gains it when both play these mixes, measured on fresh
     * trials.
     */
    public static List<Estimate> stillToGain(
            PlanMatches matches, Learned learned, List<PlanMix> played, double work, Effort effort) {
        List<Estimate> gains = new ArrayList<>();
        int sides = matches.planned().side(1).isEmpty() ? 1 : 2;
        for (int side = 0; side < sides; side++) {
            SearchGoal goal = new SearchGoal(matches, side, played.get(1 - side));
            PlanMix own = played.get(side);
            Effort luck = Batch.stream(effort, side);
            List<Plan> starts = Stream.concat(own.plans().stream(), learned.sides().get(side).found().stream())
                    .toList();
            PlanMix reply = PlanMix.of(
                    StrategySearch.of(goal, starts, work / sides, luck).plan());
            gains.add(
                    reply.equals(own)
                            ? Estimate.exactly(0)
                            : goal.measure(reply, 4 * TRIALS, Batch.stream(luck, FRESH))
                                    .minus(goal.measure(own, 4 * TRIALS, Batch.stream(luck, FRESH + 1))));
        }
        return gains;
    }

    private static List<Plan> written(PlannedScenario planned, int side) {
        Scenario scenario = planned.scenario();
        return planned.side(side).isEmpty()
                ? PlanMix.NOBODY.plans()
                : List.of(Plan.of(
                        scenario,
                        scenario.inCast(planned.side(side).get(0).name()).strategy()));
    }

    /** Learns for about this much work, in the units of {@link Workload}: first from self-play, and then by at least one reply each. */
    public Learned learn(double work) {
        double until = spent() + work;
        if (choosing.size() == 2) {
            selfPlay = SelfPlay.of(
                    matches,
                    List.of(table.mix(0).plans().get(0), table.mix(1).plans().get(0)),
                    Math.min(MOST_SELF_PLAY, FOR_SELF_PLAY * work),
                    next());
            selfPlay.ifPresent(both -> choosing.forEach(side -> table.add(side, both.plans(side), next())));
            selfPlay.ifPresent(this::mend);
        }
        return replying(until, choosing.size());
    }

    /**
     * Goes on by replies alone, for as long as this much more work allows.
     *
     * @param more strategies to start from, in place of those known so far
     */
    public Learned refine(List<Plan> more, double work) {
        known = more;
        return replying(spent() + work, 0);
    }

    /** As things stand. The value is from fresh trials, since the mixes lean toward the pairs that were lucky. */
    public Learned learned() {
        List<Learned.Side> sides = List.of(table.side(0, choosing.contains(0)), table.side(1, choosing.contains(1)));
        Estimate value = matches.value(0, sides.get(0).mix(), sides.get(1).mix(), lastTrials(), next());
        return new Learned(matches.planned(), sides, value, tried);
    }

    private double spent() {
        return matches.work();
    }

    /** @param fewest how many replies to search for, whatever they cost */
    private Learned replying(double until, int fewest) {
        if (choosing.size() == 1 && (fewest > 0 || spent() < until)) {
            reply(choosing.get(0), until - spent());
        }
        double each = (until - spent()) / SEARCHES;
        // The sides get as many turns as each other, since whoever replies last has an edge.
        for (int turn = 0, idle = 0; choosing.size() == 2 && turn < 2 * MOST_ROUNDS; turn++) {
            if (turn % 2 == 0 && turn >= fewest && (spent() >= until || idle >= 4)) {
                break;
            }
            // Before giving up, each side looks harder.
            idle = reply(turn % 2, idle < 2 ? each : Math.min(3 * each, (until - spent()) / 2)) ? 0 : idle + 1;
        }
        return learned();
    }

    private long lastTrials() {
        if (effort.depth() instanceof Effort.Precision precision) {
            return (long) Math.min(Effort.MOST_TRIALS, Math.pow(Intervals.Z / 2 / precision.halfWidth(), 2) + 1);
        }
        return effort.depth() instanceof Effort.Trials trials ? trials.count() : TRIALS;
    }

    /** Adds a side's best reply to the other's mix, and says whether that gains much. */
    private boolean reply(int side, double work) {
        PlanMix others = table.mix(1 - side);
        List<Plan> bestFirst = table.plans(side).stream()
                .sorted(Comparator.comparingDouble(plan -> -table.payoff(side, plan, others)))
                .toList();
        List<Plan> starts = Stream.of(bestFirst.subList(0, Math.min(4, bestFirst.size())), others.plans(), known)
                .flatMap(List::stream)
                .filter(plan -> !PlanMix.NOBODY.plans().contains(plan))
                .toList();
        StrategySearch.Found found = StrategySearch.of(new SearchGoal(matches, side, others), starts, work, next());
        tried += found.tried();
        table.add(side, List.of(found.plan()), next());
        boolean gains = table.plans(side).contains(found.plan())
                && table.payoff(side, found.plan(), others) - table.payoff(side, bestFirst.get(0), others)
                        > LITTLE * table.deviation();
        selfPlay.ifPresent(this::mend);
        return gains;
    }

    /**
     * A fitted plan is beaten where it was not fitted, and a few edits seldom close such a gap. So a side that gets less
     * than self-play expects has its plan fitted again, against what beats it.
     */
    private void mend(SelfPlay both) {
        double before = table.value();
        for (int tries = 0; tries < MENDS_IN_A_ROW && mends < MOST_MENDS; tries++, mends++) {
            double gap = table.value() - both.expected();
            int side = gap > 0 ? 1 : 0;
            Optional<Plan> counter = table.counter(side, Iterables.getLast(both.plans(side)));
            if (Math.abs(gap) <= WORTH_MENDING * table.deviation() || counter.isEmpty()) {
                return;
            }
            both.mend(side, counter.get(), next());
            table.add(side, both.plans(side), next());
        }
        if (Math.abs(table.value() - before) <= LITTLE * table.deviation()) {
            // It is self-play that is wrong.
            selfPlay = Optional.empty();
        }
    }

    private Effort next() {
        return Batch.stream(effort, streams++);
    }
}
