package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Results;
import fulcrum.analysis.Watch;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.run.Trace;
import fulcrum.engine.exact.Misplay;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.engine.narrate.Narrator;
import fulcrum.game.Actor;
import fulcrum.game.Camps;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.Section;
import fulcrum.result.Table;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What does perfect play do, and how far from it are the written strategies? */
public final class Solve {
    private static final int MISTAKES_SHOWN = 5;

    /** Smaller losses round to nothing in a table. */
    private static final double NOTICEABLE = 5e-5;

    private final Problem problem;
    private final PerfectPlay perfect;
    private final Outcomes outcomes;
    private final Unit unit;
    private final Watch watch;
    private final List<Measured> unsettled;

    private Solve(Problem problem, Watch watch) {
        this.problem = problem;
        this.watch = watch;
        perfect = problem.solve(Play.TOLD, watch);
        outcomes = new Outcomes(problem.scenario(), perfect.measurement());
        unit = problem.unit();
        unsettled = unsettled(perfect);
    }

    private static List<Measured> unsettled(PerfectPlay perfect) {
        Compiled open = perfect.open();
        List<Integer> changing = perfect.solution().metricsThatDependOnTies();
        return IntStream.range(0, open.metrics().size())
                .filter(metric -> changing.contains(metric)
                        || open.divisor(metric)
                                .filter(by -> changing.contains(by.count()))
                                .isPresent())
                .mapToObj(open.metrics()::get)
                .toList();
    }

    /** Where the problem is too large, this searches for a strong reply instead, unless the effort must be exact. */
    public static Result of(Problem problem, Effort effort) {
        return orSearch(problem, effort, () -> new Solve(problem, effort.watch()).explained(effort.seed()));
    }

    /** The same metrics, sooner, for when nothing but they will be read. */
    public static Result metricsOnly(Problem problem, Effort effort) {
        return orSearch(problem, effort, () -> {
            Solve solve = new Solve(problem, effort.watch());
            return solve.result().lead(solve.value()).build(solve.data());
        });
    }

    private static Result orSearch(Problem problem, Effort effort, Supplier<Result> solved) {
        try {
            return solved.get();
        } catch (TooManyStates tooLarge) {
            if (effort.depth() instanceof Effort.Exact) {
                throw tooLarge;
            }
            return SearchReport.instead(problem, effort);
        }
    }

    private Result explained(long seed) {
        List<Misplay> mistakes = new ArrayList<>(mistakesOf(problem.camps().ours()));
        if (problem.bothSides()) {
            mistakes.addAll(mistakesOf(problem.camps().theirs()));
        }
        mistakes.sort(Comparator.comparingDouble(Misplay::loss).reversed());
        Result.Builder result = result().lead(value() + " " + givenAway(mistakes));
        result.section(shortfalls(mistakes));
        outcomes.sections().forEach(result::section);
        List<String> shown = unsettled.stream()
                .filter(metric -> !problem.scenario().onlyRestates(metric))
                .map(Measured::name)
                .toList();
        if (!shown.isEmpty()) {
            result.section(
                    "Equally good actions",
                    Block.paragraph(
                            "Where actions are equally good, the written strategy decides, and then the order in which the game"
                                    + " offers them. These metrics depend on that: "
                                    + Words.listed(shown) + "."));
        }
        return result.section(
                        "One trial of perfect play",
                        Trace.listing(Narrator.tell(perfect.compiled().program(), seed, 1)))
                .build(data());
    }

    private Result.Builder result() {
        return Results.about(problem.scenario(), new Provenance.Exact());
    }

    private List<Misplay> mistakesOf(List<Actor> side) {
        return perfect.solution().mistakesOf(side.stream().map(Actor::name).collect(Collectors.toSet()));
    }

    private String value() {
        String how = problem.bothSides()
                ? "With perfect play on both sides, "
                : "With perfect play by " + problem.camps().name()
                        + (problem.camps().theirs().isEmpty() ? ", " : " against the file's strategies, ");
        return how + problem.goal() + " is "
                + Numbers.estimate(perfect.measurement().estimate(problem.objective()), unit) + ".";
    }

    /** A written strategy may lose nothing to perfect play and still be open to a reply aimed at it, so that is the test. */
    private String givenAway(List<Misplay> mistakes) {
        double value = objectiveOf(perfect);
        Camps camps = problem.camps();
        if (!problem.bothSides()) {
            double loss = mistakes.stream().mapToDouble(Misplay::loss).sum();
            return "Playing as written, " + givesAway(camps, loss) + ".";
        }
        return "Playing as written against the best reply, "
                + givesAway(camps, value - objectiveOf(problem.solveFor(camps.theirs(), watch))) + ", and "
                + givesAway(camps.flipped(), objectiveOf(problem.solveFor(camps.ours(), watch)) - value) + ".";
    }

    private double objectiveOf(PerfectPlay play) {
        return play.measurement().estimate(problem.objective()).value();
    }

    private String givesAway(Camps side, double loss) {
        return side.name() + " gives away " + (loss < NOTICEABLE ? "nothing" : amount(loss));
    }

    private Section shortfalls(List<Misplay> mistakes) {
        String cost = unit == Unit.RATE ? "Points lost" : "Lost";
        Table.Builder strategies = Table.titled(
                problem.bothSides() ? "What each loses in the line of perfect play" : "What each strategy gives away",
                "Character",
                "Strategy",
                cost);
        for (Actor actor : problem.solvedFor()) {
            strategies.row(Cell.text(actor.name()), Cell.text(actor.strategy().name()), cost(loss(actor, mistakes)));
        }
        Table.Builder lines =
                Table.titled("Costliest mistakes", "Character", cost, "Times a trial", "Takes", "Better", "Line");
        for (Actor actor : problem.solvedFor()) {
            of(actor, mistakes)
                    .filter(mistake -> mistake.loss() >= NOTICEABLE)
                    .limit(MISTAKES_SHOWN)
                    .forEach(mistake -> lines.row(
                            Cell.text(actor.name()),
                            cost(mistake.loss()),
                            Cell.amount(mistake.times()),
                            Cell.text(mistake.taken()),
                            Cell.text(mistake.better()),
                            Cell.text(mistake.choice().decision() + ": " + mistake.line())));
        }
        Table worst = lines.build();
        return new Section(
                "How far the written strategies fall short",
                worst.rows().isEmpty() ? List.of(strategies.build()) : List.of(strategies.build(), worst));
    }

    private Cell cost(double loss) {
        return Cell.amount(unit == Unit.RATE ? 100 * loss : loss);
    }

    private String amount(double loss) {
        return unit == Unit.RATE ? Numbers.points(Estimate.exactly(loss)) : Numbers.plain(loss, unit);
    }

    private static double loss(Actor actor, List<Misplay> mistakes) {
        return of(actor, mistakes).mapToDouble(Misplay::loss).sum();
    }

    private static Stream<Misplay> of(Actor actor, List<Misplay> mistakes) {
        return mistakes.stream().filter(mistake -> mistake.choice().who().equals(actor.name()));
    }

    private Table data() {
        List<Measured> metrics = perfect.open().metrics();
        return outcomes.data()
                .withColumn("depends_on_ties", row -> Cell.text(unsettled.contains(metrics.get(row)) ? "yes" : "no"));
    }
}
