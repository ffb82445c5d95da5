package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Alliances;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.scenario.Field;
import fulcrum.strategy.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * What one option is worth in a scenario.
 *
 * @param worths for each side that ever has it
 * @param doubt why that says little of the game, if it does
 * @param revival for a dead option, the highest lower price at which it comes alive
 */
public record Appraisal(Option option, List<Worth> worths, Optional<String> doubt, Optional<Revival> revival) {
    public record Revival(Field<Integer> setting, int price, Worth worth) {
        public String assignment() {
            return setting.name() + "=" + price;
        }
    }

    public static final long USUAL_TRIALS = 524_288;

    /** Of every option of the game, to these sides: one, or one and its opponent. */
    public static List<Appraisal> all(Scenario scenario, List<Alliances> sides, PlayBudget budget, Effort effort) {
        List<Option> options = scenario.game().allOptions();
        if (options.isEmpty()) {
            return List.of();
        }
        Restriction restriction = new Restriction(scenario, sides.get(0), budget, effort);
        List<Worth> all = worths(restriction, options, sides);
        boolean cutShort =
                scenario.conflictsPlanned() == 1 && scenario.game().leftover().isPresent();
        ResourceShortage scarcity = new ResourceShortage(scenario);
        Function<Option, Appraisal> appraised = option -> {
            List<Worth> worths =
                    all.stream().filter(worth -> worth.option().equals(option)).toList();
            Optional<String> doubt = worths.stream().allMatch(Worth::isForegone)
                    ? Optional.of("the result is all but settled whatever is done")
                    : cutShort && areDead(worths)
                            ? Optional.of("with only one conflict, what it gains for later cannot show")
                            : scarcity.doubt(option);
            return new Appraisal(option, worths, doubt, Optional.empty());
        };
        List<Appraisal> appraisals = options.stream().map(appraised).toList();
        if (restriction.isSolved()) {
            return Batch.inParallel(
                    appraisals,
                    effort,
                    one -> one.isDead()
                            ? one.with(new Revivals(scenario, budget).solved(one.worths(), effort.withThreads(1)))
                            : one);
        }
        Revivals revivals = new Revivals(scenario, budget);
        return appraisals.stream()
                .map(one ->
                        one.isDead() && one.doubt().isEmpty() ? one.with(revivals.learned(one.worths(), effort)) : one)
                .toList();
    }

    /** What one option is worth to the side that gains most by it: nothing, if none has it. */
    public static Estimate worthOf(Option option, Scenario scenario, PlayBudget budget, Effort effort) {
        List<Alliances> sides = sides(scenario);
        return most(worths(new Restriction(scenario, sides.get(0), budget, effort), List.of(option), sides))
                .map(Worth::loss)
                .orElse(Estimate.exactly(0));
    }

    /** The side of the first player, and then the other, if there are two. */
    public static List<Alliances> sides(Scenario scenario) {
        Alliances alliances = Alliances.around(scenario, scenario.firstPlayer());
        return alliances.opposed() ? List.of(alliances, alliances.flipped()) : List.of(alliances);
    }

    /** To the side that gains most by it, unless none has it. */
    public Optional<Worth> most() {
        return most(worths);
    }

    public boolean isDead() {
        return areDead(worths);
    }

    private Appraisal with(Optional<Revival> found) {
        return new Appraisal(option, worths, doubt, found);
    }

    private static boolean areDead(List<Worth> worths) {
        return !worths.isEmpty() && worths.stream().allMatch(Worth::isDead);
    }

    static Optional<Worth> most(List<Worth> worths) {
        return worths.stream()
                .max(Comparator.comparingDouble(worth -> worth.loss().high()));
    }

    static List<Worth> worths(Restriction restriction, List<Option> options, List<Alliances> sides) {
        return restriction.worths(options.stream()
                .flatMap(option -> sides.stream().map(side -> new Restriction.Ban(option, side)))
                .filter(restriction::applies)
                .toList());
    }
}
