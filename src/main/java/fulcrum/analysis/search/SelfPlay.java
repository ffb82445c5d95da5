package fulcrum.analysis.search;

import com.google.common.primitives.Doubles;
import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Noise;
import fulcrum.dice.Xoshiro;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Onlooker;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.program.Choice;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.apache.commons.math3.stat.descriptive.SummaryStatistics;

/**
 * Plans for both sides, fitted to what they learn from single trials against each other (Monte Carlo control). It finds
 * lines of play that pay only if several moves are changed together, which a search by edits misses. It knows a situation
 * only by what a strategy can read, so it needs those readings to recur, and gives up early where they do not.
 */
public final class SelfPlay implements Onlooker {
    /** Steps of single trials that take one unit of work. */
    private static final double STEPS_PER_WORK = 50;

    /** Shares of the work: to see whether situations recur, and to see where the fitted plans lead. */
    private static final double TO_LOOK = 0.1;

    private static final double TO_FOLLOW = 0.2;

    /** It goes on only if a situation is met this often, on average, in the first look. */
    private static final double RECURRING = 3;

    /** For each fitting, what a line must gain, as a share of what the best line with no condition loses. */
    private static final List<Double> PRICES = List.of(0.02, 0.005, 0.003, 0.002, 0.002);

    /** The size of flaw that a plan's opponent hopes to find, in standard deviations of one trial. */
    private static final double FLAW = 0.15;

    private static final int MOST_LINES = 12;

    /** Fits vary, so the last few are all worth playing. */
    private static final int LATEST = 3;

    /** Against one opponent few situations come up, so a little work learns an answer, and less follows each new fit. */
    private static final double WORK_TO_ANSWER = 0.3 * Workload.SECOND;

    private static final double WORK_TO_MEND = 0.04 * Workload.SECOND;
    private static final int ROUNDS_TO_MEND = 3;
    private static final double WORK_TO_FIT = 0.02 * Workload.SECOND;

    /** Tries of each action, on average, before a situation is trusted to judge a plan. */
    private static final int WELL_KNOWN = 4;

    private static final int TRIALS_REMEMBERED = 3_000;
    private static final int NOBODY = -1;

    /** What a strategy can tell of where it is. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Situation(int side, Decision decision, long[] features, List<OfferedAction> legal) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Situation that
                    && side == that.side
                    && decision.equals(that.decision)
                    && Arrays.equals(features, that.features)
                    && legal.equals(that.legal);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(features) * 4 + legal.size() * 2 + side;
        }
    }

    /**
     * @param probe where the side is looking for flaws in the other's plan, what it has found
     * @param loss what the action is thought to lose, while a plan is followed
     */
    private record Move(int side, ActionValues values, int action, Optional<ActionValues> probe, double loss) {}

    private final PlanMatches matches;
    private final List<Plan> written;
    private final Set<String> ours;
    private final FeatureReader reader;
    private final Xoshiro random;
    private final Map<Situation, ActionValues> table = new HashMap<>();
    private final Map<Situation, ActionValues> probes = new HashMap<>();
    private final List<Move> moves = new ArrayList<>();
    private final SummaryStatistics results = new SummaryStatistics();
    private final List<Map<Situation, Integer>> met = List.of(new LinkedHashMap<>(), new LinkedHashMap<>());
    private final List<Map<Decision, ListFitter.Fitted>> fitted = List.of(new HashMap<>(), new HashMap<>());
    private final List<List<Plan>> plans = List.of(new ArrayList<>(), new ArrayList<>());
    private Compiled compiled;

    /** In every other trial a plan's opponent often does anything at all, so that the plan has an answer to that too. */
    private boolean straying;

    private double expected;
    private double deviation;
    private long decisions;

    /** The side that plays its latest fitted plan, while the other looks for its flaws. */
    private int following = NOBODY;

    /** The side that plays as written. */
    private int scripted = NOBODY;

    private SelfPlay(PlanMatches matches, List<Plan> written, long seed) {
        this.matches = matches;
        this.written = written;
        compiled = matches.opened(written);
        ours = matches.planned().side(0).stream().map(Actor::name).collect(Collectors.toSet());
        reader = new FeatureReader(matches.planned().scenario().game(), compiled.program());
        random = new Xoshiro(seed, 0);
    }

    /**
     * After about so much work, or a small part of it if situations turn out not to recur.
     *
     * @param written for each side, the plan for the decisions in which nothing is learned
     */
    public static Optional<SelfPlay> of(PlanMatches matches, List<Plan> written, double work, Effort effort) {
        SelfPlay both = new SelfPlay(matches, written, effort.seed());
        both.play(TO_LOOK * work, effort);
        if (both.decisions <= RECURRING * both.table.size()) {
            return Optional.empty();
        }
        both.play((1 - TO_LOOK - TO_FOLLOW) * work, effort);
        for (double price : PRICES) {
            for (int side = 0; side < written.size(); side++) {
                both.follow(side, TO_FOLLOW * work / PRICES.size() / written.size(), price, effort);
            }
        }
        return Optional.of(both);
    }

    /** The objective if both sides made the moves that they think best, which their fitted plans may not. */
    public double expected() {
        return expected;
    }

    /** The side's latest few, the newest last. */
    public List<Plan> plans(int side) {
        List<Plan> own = plans.get(side);
        return List.copyOf(own.subList(Math.max(0, own.size() - LATEST), own.size()));
    }

    /** Learns an answer to this opponent, and fits the side's plan again, to the situations that it leads into as well. */
    public void mend(int side, Plan opponent, Effort effort) {
        compiled = matches.opened(PlanMatches.ordered(side, written.get(side), opponent));
        reader.listenTo(compiled.program());
        scripted = 1 - side;
        following = NOBODY;
        play(WORK_TO_ANSWER, effort);
        for (int round = 0; round < ROUNDS_TO_MEND; round++) {
            follow(side, WORK_TO_MEND, PRICES.get(PRICES.size() - 1), effort);
        }
    }

    /** Plays the side's latest plan to see where it leads, and fits a new one. */
    private void follow(int side, double work, double price, Effort effort) {
        following = side;
        probes.clear();
        play(work, effort);
        matches.spend(WORK_TO_FIT);
        plans.get(side).add(fit(side, price));
    }

    @Override
    public void observe(int observation, long at, long value) {
        reader.observe(observation, at, value);
    }

    @Override
    public int choose(Choice choice, IntPredicate isLegal, int byPlan, int line) {
        List<OfferedAction> offered = reader.movesOf(choice);
        List<OfferedAction> legal = new ArrayList<>();
        int[] open = new int[offered.size()];
        int asWritten = 0;
        for (int action = 0; action < open.length; action++) {
            if (isLegal.test(action)) {
                asWritten = action == byPlan ? legal.size() : asWritten;
                open[legal.size()] = action;
                legal.add(offered.get(action));
            }
        }
        if (legal.size() < 2) {
            return byPlan;
        }
        int side = ours.contains(choice.who()) ? 0 : 1;
        Decision decision = reader.decisionOf(choice);
        Situation situation = new Situation(side, decision, reader.latest(decision), legal);
        ActionValues values = table.computeIfAbsent(situation, unused -> new ActionValues(legal.size()));
        decisions++;
        int action = values.toTry(asWritten, deviation);
        Optional<ActionValues> probe = Optional.empty();
        double loss = 0;
        if (side == scripted) {
            action = asWritten;
        } else if (following != NOBODY) {
            double[] losses = values.losses(deviation);
            boolean known = values.visits() >= WELL_KNOWN * legal.size();
            if (side == following) {
                met.get(side).merge(situation, 1, Integer::sum);
                action = known ? followed(situation, losses, action) : action;
            } else if (straying && random.nextBoolean()) {
                action = random.nextInt(legal.size());
            } else if (known) {
                probe = Optional.of(probes.computeIfAbsent(situation, unused -> ActionValues.expecting(losses)));
                action = probe.get().toTry(random.nextInt(legal.size()), FLAW * deviation);
            }
            loss = known && values.matters(deviation) ? losses[action] : 0;
        }
        moves.add(new Move(side, values, action, probe, loss));
        return open[action];
    }

    /** After a move that was not thought best, the result says little of the moves before, so they get its expectation. */
    @Override
    public void ended(List<Double> metrics) {
        OptionalDouble reached = metrics.isEmpty()
                ? OptionalDouble.empty()
                : compiled.value(compiled.program().metric(matches.objective().name()), metrics::get);
        if (reached.isPresent()) {
            double result = reached.getAsDouble();
            results.addValue(result);
            deviation = results.getStandardDeviation();
            double exposed = 0;
            for (int i = moves.size() - 1; i >= 0; i--) {
                Move move = moves.get(i);
                exposed += move.side() == following ? move.loss() : -move.loss();
                if (move.probe().isPresent()) {
                    move.probe().get().note(move.action(), exposed);
                }
                int sign = move.side() == 0 ? 1 : -1;
                move.values().note(move.action(), sign * result);
                int best = move.values().best(deviation);
                result = best == move.action() ? result : sign * move.values().value(best);
            }
            expected += (result - expected) / Math.min(results.getN(), TRIALS_REMEMBERED);
        }
        moves.clear();
        straying = !straying;
    }

    private void play(double work, Effort effort) {
        if (effort.watch().cancelled()) {
            throw new CancellationException();
        }
        matches.spend(work);
        Narrator.show(compiled.program(), random.nextLong(), (long) (STEPS_PER_WORK * work), this);
    }

    /** What the side's latest plan does. */
    private int followed(Situation situation, double[] losses, int otherwise) {
        ListFitter.Fitted plan = fitted.get(situation.side()).get(situation.decision());
        if (plan == null) {
            return otherwise;
        }
        // A fit says only what its move loses, so no two moves may lose quite the same.
        double[] distinct = new double[losses.length];
        Arrays.setAll(distinct, action -> losses[action] + action * Noise.ROUNDING);
        int taken = Doubles.indexOf(distinct, plan.loss().applyAsDouble(example(situation, distinct, 1)));
        return taken < 0 ? otherwise : taken;
    }

    /** An opponent can steer toward a rare situation, so a common one counts only by the root of its visits. */
    private Plan fit(int side, double price) {
        Map<Decision, List<ListFitter.Example>> examples = new LinkedHashMap<>();
        met.get(side).forEach((situation, times) -> {
            ActionValues values = Objects.requireNonNull(table.get(situation));
            if (values.matters(deviation)) {
                examples.computeIfAbsent(situation.decision(), unused -> new ArrayList<>())
                        .add(example(situation, values.losses(deviation), Math.sqrt(times)));
            }
        });
        return ListFitter.fitted(reader, examples, written.get(side), price, MOST_LINES, fitted.get(side));
    }

    private static ListFitter.Example example(Situation situation, double[] losses, double weight) {
        Map<OfferedAction, Double> byMove = new LinkedHashMap<>();
        for (int action = 0; action < losses.length; action++) {
            byMove.merge(situation.legal().get(action), weight * losses[action], Math::min);
        }
        return new ListFitter.Example(situation.features(), byMove);
    }
}
