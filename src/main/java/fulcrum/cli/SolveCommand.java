package fulcrum.cli;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.solve.Problem;
import fulcrum.analysis.solve.SearchReport;
import fulcrum.analysis.solve.Solve;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Result;
import fulcrum.scenario.Numerals;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "What does perfect play do, and how far from it is my strategy?",
        footer = {"", "A scenario that is too large to solve is learned or searched instead, unless --exact is given."})
final class SolveCommand extends ResultCommand {
    @Mixin
    ScenarioOptions file = new ScenarioOptions();

    @Option(
            names = "--for",
            paramLabel = "NAME",
            order = 1,
            description = "Only this character's side plays perfectly; the others keep their strategies.")
    @Nullable
    String character;

    @Option(
            names = "--objective",
            paramLabel = "METRIC",
            order = 2,
            description = "What the side wants high, and the other low. Its leader's score by default.")
    @Nullable
    String objective;

    @Option(
            names = "--leftover",
            paramLabel = "WORTH",
            order = 3,
            converter = Worth.class,
            description = "What each point of Power or Resolve that is left over adds to the objective, as in 1%%.")
    @Nullable
    BigDecimal leftover;

    @Option(
            names = "--search",
            order = 4,
            description = "Search for a strategy that can be pasted, instead of solving.")
    boolean search;

    @Option(
            names = "--learn",
            order = 5,
            description =
                    "Let both sides learn strategies that can be pasted, each against the other, instead of solving.")
    boolean learn;

    @Mixin
    EffortOptions options = new EffortOptions();

    static final class Worth extends Converters.Refusing<BigDecimal> {
        private static final int MOST_PLACES = 6;

        @Override
        BigDecimal read(String typed) {
            BigDecimal worth = Numerals.decimal(typed).stripTrailingZeros();
            if (worth.signum() < 0 || worth.compareTo(BigDecimal.ONE) > 0 || worth.scale() > MOST_PLACES) {
                throw new Refusal("it must be from 0% to 100%, with at most four decimals, not " + typed + ".");
            }
            if (worth.compareTo(BigDecimal.ONE) == 0 && !typed.contains("%")) {
                throw new Refusal("is a % missing? Write 1% or 100%.");
            }
            return worth;
        }
    }

    @Override
    Result answer(Watch watch) {
        Scenario scenario = file.read();
        Effort effort = options.effort(scenario, watch);
        Problem problem = character == null ? Problem.bothSides(scenario) : Problem.reply(scenario, character);
        problem = objective == null ? problem : problem.maximising(objective);
        problem = leftover == null ? problem : problem.valuingLeftovers(leftover);
        if (learn) {
            return SearchReport.learning(problem, effort);
        }
        if (search) {
            return SearchReport.of(problem, effort);
        }
        return onlyData() ? Solve.metricsOnly(problem, effort) : Solve.of(problem, effort);
    }
}
