package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Results;
import fulcrum.analysis.run.Outcomes;
import fulcrum.analysis.run.Trace;
import fulcrum.engine.exact.TooManyStates;
import fulcrum.engine.narrate.Narrator;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What does perfect play do, and how far from it are the written strategies? */
public final class Solve {
    private final Problem problem;
    private final PerfectPlay perfect;
    private final Outcomes outcomes;
    private final Unit unit;
    private final Effort effort;
    private final List<Measured> unsettled;

    private Solve(Problem problem, Effort effort) {
        this.problem = problem;
        this.effort = effort;
        perfect = problem.solve(Play.TOLD, effort);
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
        return orSearch(problem, effort, () -> new Solve(problem, effort).explained());
    }

    /** The same metrics, sooner, for when nothing but they will be read. */
    public static Result metricsOnly(Problem problem, Effort effort) {
        return orSearch(problem, effort, () -> {
            Solve solve = new Solve(problem, effort);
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

    private Result explained() {
        Shortfall shortfall = new Shortfall(problem, perfect, effort);
        Result.Builder result = result().lead(value() + " " + shortfall.sentence());
        if (!problem.scenario().game().sources().isEmpty()) {
            result.section("What perfect play knows", Block.paragraph(knowledge()));
        }
        MixedPlay.section(perfect.solution().mixes()).ifPresent(result::section);
        result.section(shortfall.section());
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
                        Trace.listing(Narrator.tell(perfect.compiled().program(), effort.seed(), 1)))
                .build(data());
    }

    /** A rules file cannot say what is hidden, so its designer must judge whether this is the game that people play. */
    private String knowledge() {
        List<String> piles = problem.scenario().game().piles().stream()
                .map(name -> "`" + name + "`")
                .toList();
        return "Perfect play sees the whole state, but not the luck to come, nor an answer given `secretly` at the same time. "
                + (piles.isEmpty()
                        ? "If your players hide anything, as a hand of cards does, "
                        : "It sees all that is in " + Words.listed(piles)
                                + ", whoever holds it, and the order of any list."
                                + " If your players would hide that, as a hand of cards does, ")
                + "it knows more than they do, and these are the figures of the game played face up.";
    }

    private Result.Builder result() {
        return Results.about(problem.scenario(), new Provenance.Exact());
    }

    private String value() {
        String how = problem.bothSides()
                ? "With perfect play on both sides, "
                : "With perfect play by " + problem.alliances().name()
                        + (problem.alliances().theirs().isEmpty() ? ", " : " against the file's strategies, ");
        return how + problem.goal() + " is "
                + Numbers.estimate(perfect.measurement().estimate(problem.objective()), unit) + ".";
    }

    private ResultTable data() {
        List<Measured> metrics = perfect.open().metrics();
        return outcomes.data()
                .withColumn("depends_on_ties", row -> Cell.text(unsettled.contains(metrics.get(row)) ? "yes" : "no"));
    }
}
