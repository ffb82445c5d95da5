package fulcrum.analysis.search;

import com.google.common.collect.Lists;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Sample;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.result.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays plans against plans, and counts the work. Writing a program can cost fifty times what a brief match does, so as
 * many plans share one as pays. For one thread at a time.
 */
public final class PlanMatches {
    /** Reading and checking a scenario's strategies takes this much work, besides writing its program. */
    private static final double PER_PROGRAM = 3_000;

    private static final int MOST_SHARING = 48;

    /** The trials against a mix are dealt to its plans in about so many parts. */
    private static final int PARTS = 8;

    private final PlannedScenario planned;
    private final Play play;
    private final Measured objective;
    private final Workload plain;
    private final List<DecisionWeights> weights = List.of(new DecisionWeights(), new DecisionWeights());
    private final LongAdder work = new LongAdder();

    /** By what share of the plain program one more line has lately lengthened a shared one. */
    private double growth = 0.05;

    /** @param play what anyone is forbidden */
    public PlanMatches(PlannedScenario planned, Play play, Measured objective) {
        this(
                planned,
                play,
                objective,
                Workload.of(planned.scenario()
                        .compile(Play.AS_WRITTEN.measuringOnly(List.of(objective)))
                        .program()));
    }

    private PlanMatches(PlannedScenario planned, Play play, Measured objective, Workload plain) {
        this.planned = planned;
        this.play = play.measuringOnly(List.of(objective));
        this.objective = objective;
        this.plain = plain;
    }

    /** With other things forbidden, and its own count of work. */
    public PlanMatches under(Play other) {
        return new PlanMatches(planned, other, objective, plain);
    }

    public PlannedScenario planned() {
        return planned;
    }

    /** Of one plan a side. */
    public Workload workload() {
        return plain;
    }

    /** So far, in the units of {@link Workload}. */
    public double work() {
        return work.doubleValue();
    }

    /** What the side's searches have found out so far of where edits matter. */
    DecisionWeights weights(int side) {
        return weights.get(side);
    }

    /** The situations that the side meets with this plan. */
    public Survey survey(int side, Plan plan, PlanMix others, long seed) {
        spend(PER_PROGRAM + 2 * plain.setUp() + Survey.WORK);
        Compiled compiled =
                planned.compile(ordered(side, PlanMix.of(plan), others), Survey.play(play, planned.side(side)));
        return Survey.of(planned.scenario().game(), compiled.program(), seed);
    }

    /** With both sides' decisions open and their features logged, and these as their written plans. */
    Compiled opened(List<Plan> plans) {
        spend(PER_PROGRAM + 2 * plain.setUp());
        List<Actor> all = Stream.concat(planned.side(0).stream(), planned.side(1).stream())
                .toList();
        return planned.playing(plans).compile(play.leavingOpen(all).watching(Play.Watch.FEATURES));
    }

    Measured objective() {
        return objective;
    }

    void spend(double more) {
        work.add((long) more);
    }

    /** The objective with each of the side's plans, on about so many trials against the other side's mix. */
    public List<Outcome<Estimate>> against(int side, List<Plan> plans, PlanMix others, long trials, Effort effort) {
        int whole = others.size() == 1 ? 1 : PARTS;
        List<Integer> parts = others.percents().stream()
                .map(percent -> (int) Math.max(1, Math.round(whole * percent / 100.0)))
                .toList();
        return rows(new Request(side, others.plans(), parts, Math.max(1, trials / whole)), plans, effort).stream()
                .map(outcome -> outcome.map(row -> weighted(row, others)))
                .toList();
    }

    /** The objective with each of the side's plans, on so many trials against each of the other side's. */
    public List<Outcome<List<Estimate>>> table(
            int side, List<Plan> plans, List<Plan> others, long trials, Effort effort) {
        return rows(new Request(side, others, Collections.nCopies(others.size(), 1), trials), plans, effort);
    }

    /** The objective when both sides mix. */
    public Estimate value(int side, PlanMix own, PlanMix others, long trials, Effort effort) {
        return weighted(
                against(side, own.plans(), others, (long) Math.ceil(trials * own.share(0)), effort).stream()
                        .map(Outcome::orElseThrow)
                        .toList(),
                own);
    }

    /** About what it takes to play one more plan among many, for so many trials. */
    double workForEach(long trials) {
        int sharing = sharing(trials);
        return (PER_PROGRAM + (1 + growth * (sharing - 1)) * (plain.setUp() + sharing * playing(plain, trials)))
                / sharing;
    }

    /** @param parts how many times so many trials each of the others is met for */
    private record Request(int side, List<Plan> others, List<Integer> parts, long trials) {}

    /** @param setUp the work of writing the program, or of the largest */
    private record Played(List<Outcome<List<Estimate>>> rows, double setUp) {}

    private List<Outcome<List<Estimate>>> rows(Request request, List<Plan> plans, Effort effort) {
        if (plans.isEmpty()) {
            return List.of();
        }
        long each = request.trials()
                * request.parts().stream().mapToInt(Integer::intValue).sum();
        int programs = Math.floorDiv(plans.size() - 1, sharing(each)) + 1;
        List<List<Plan>> chunks = Lists.partition(plans, Math.floorDiv(plans.size() - 1, programs) + 1);
        Effort share = effort.withThreads(Math.max(1, effort.threads() / chunks.size()));
        List<Played> played = Batch.inParallel(
                IntStream.range(0, chunks.size()).boxed().toList(),
                effort,
                chunk -> play(request, chunks.get(chunk), Batch.stream(share, chunk)));
        if (chunks.get(0).size() > 1) {
            double longer = played.stream().mapToDouble(Played::setUp).average().orElseThrow() / plain.setUp() - 1;
            long lines = Stream.concat(chunks.get(0).stream(), request.others().stream())
                    .flatMap(plan -> plan.decisions().stream().flatMap(decision -> plan.lines(decision).stream()))
                    .distinct()
                    .count();
            growth = (growth + Math.max(0, longer) / (lines + 1)) / 2;
        }
        return played.stream().flatMap(one -> one.rows().stream()).toList();
    }

    /** Each plan in a program spreads the cost of writing it thinner, and slows the trials of all the others. */
    int sharing(long trials) {
        double best = Math.sqrt(plain.setUp() / (growth * playing(plain, trials)));
        return planned.canShare() ? (int) Math.max(1, Math.min(MOST_SHARING, Math.round(best))) : 1;
    }

    /** A plan that the rules refuse spoils its whole program, so that is halved until the plan stands alone. */
    private Played play(Request request, List<Plan> plans, Effort effort) {
        boolean apart = !planned.canShare() || plans.size() * request.others().size() == 1;
        Outcome<Played> whole =
                Outcome.of(() -> apart ? apart(request, plans.get(0), effort) : together(request, plans, effort));
        if (whole.fault().isEmpty()) {
            return whole.orElseThrow();
        }
        spend(PER_PROGRAM + 2 * plain.setUp());
        if (plans.size() == 1) {
            return new Played(List.of(whole.map(unused -> List.of())), plain.setUp());
        }
        List<Outcome<List<Estimate>>> rows = new ArrayList<>();
        for (List<Plan> half : Lists.partition(plans, (plans.size() + 1) / 2)) {
            rows.addAll(play(request, half, Batch.stream(effort, rows.size())).rows());
        }
        return new Played(rows, plain.setUp());
    }

    private Played apart(Request request, Plan plan, Effort effort) {
        List<Estimate> row = new ArrayList<>();
        for (int other = 0; other < request.others().size(); other++) {
            long trials = request.trials() * request.parts().get(other);
            Compiled compiled = planned.playing(
                            ordered(request.side(), plan, request.others().get(other)))
                    .compile(play);
            charge(compiled, trials);
            row.add(Sample.of(compiled, trials, Batch.stream(effort, other)).estimate(objective));
        }
        return new Played(List.of(new Outcome.Done<>(row)), plain.setUp());
    }

    private Played together(Request request, List<Plan> plans, Effort effort) {
        int[] opponents = IntStream.range(0, request.others().size())
                .flatMap(other -> IntStream.range(0, request.parts().get(other)).map(part -> other))
                .toArray();
        int count = plans.size() * opponents.length;
        int[] own =
                IntStream.range(0, count).map(group -> group / opponents.length).toArray();
        int[] met = IntStream.range(0, count)
                .map(group -> opponents[group % opponents.length])
                .toArray();
        PlannedScenario.Shared shared = planned.share(ordered(request.side(), plans, request.others()), play);
        Groups groups = new Groups(shared.inputs(), ordered(request.side(), own, met), count, request.trials());
        double setUp = charge(shared.compiled(), groups.lanes());
        effort.watch().expect(groups.lanes());
        List<Measurement> measured = Sample.ofGroups(shared.compiled(), groups, effort);
        List<Outcome<List<Estimate>>> rows = new ArrayList<>();
        for (List<Measurement> ofPlan : Lists.partition(measured, opponents.length)) {
            rows.add(Outcome.of(() -> IntStream.range(0, request.others().size())
                    .mapToObj(other -> pooled(IntStream.range(0, opponents.length)
                            .filter(part -> opponents[part] == other)
                            .mapToObj(part -> ofPlan.get(part).estimate(objective))
                            .toList()))
                    .toList()));
        }
        return new Played(rows, setUp);
    }

    /** Counts the work of a program and its trials, and gives that of writing it. */
    private double charge(Compiled compiled, long trials) {
        double setUp = Workload.of(compiled.program()).setUp();
        // Trials are played side by side, so each pays for the lines that only others follow.
        spend(PER_PROGRAM + setUp + Math.max(1, setUp / plain.setUp()) * playing(plain, trials));
        return setUp;
    }

    private static double playing(Workload workload, long trials) {
        return workload.perBatch() * trials / Workload.BATCH;
    }

    static <T> List<T> ordered(int side, T own, T other) {
        return side == 0 ? List.of(own, other) : List.of(other, own);
    }

    private static Estimate pooled(List<Estimate> parts) {
        return sum(parts, Collections.nCopies(parts.size(), 1.0 / parts.size()));
    }

    private static Estimate weighted(List<Estimate> parts, PlanMix mix) {
        return sum(parts, IntStream.range(0, mix.size()).mapToObj(mix::share).toList());
    }

    private static Estimate sum(List<Estimate> parts, List<Double> weights) {
        double value = 0;
        double margin = 0;
        for (int i = 0; i < parts.size(); i++) {
            value += weights.get(i) * parts.get(i).value();
            margin = Math.hypot(margin, weights.get(i) * parts.get(i).margin());
        }
        return new Estimate(value, value - margin, value + margin);
    }
}
