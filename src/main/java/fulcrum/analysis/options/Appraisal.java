package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Camps;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.scenario.Change;
import fulcrum.scenario.Field;
import fulcrum.scenario.Slot;
import fulcrum.strategy.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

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

    /** With fewer, an option that is worth nothing could not be shown to be dead. */
    public static final long FEWEST_USUAL_TRIALS = 131_072;

    /** Above this, lower prices are tried by halves rather than one by one. */
    private static final int SMALL_PRICE = 6;

    /** About how many matches' worth of trials one option takes for one side, screening included. */
    public static final int MATCHES = 7;

    /** Of every option of the game, to these sides. */
    public static List<Appraisal> all(Scenario scenario, List<Camps> sides, Effort effort) {
        List<Restriction> restrictions = restrictions(scenario, sides, effort);
        Scarcity scarcity = new Scarcity(scenario);
        return Batch.abreast(scenario.game().options(), effort, option -> {
            List<Worth> worths = worths(option, restrictions);
            Optional<String> doubt = worths.stream().allMatch(Worth::isForegone)
                    ? Optional.of("the result is all but settled whatever is done")
                    : scarcity.doubt(option);
            boolean dead = areDead(worths);
            return new Appraisal(
                    option, worths, doubt, dead ? revival(scenario, sides, option, effort) : Optional.empty());
        });
    }

    /** The side of the first player, and then the other, if there are two. */
    public static List<Camps> sides(Scenario scenario) {
        Camps camps = Camps.around(scenario, scenario.firstPlayer());
        return camps.opposed() ? List.of(camps, camps.flipped()) : List.of(camps);
    }

    /** To the side that gains most by it, unless none has it. */
    public Optional<Worth> most() {
        return most(worths);
    }

    public boolean isDead() {
        return areDead(worths);
    }

    private static boolean areDead(List<Worth> worths) {
        return !worths.isEmpty() && worths.stream().allMatch(Worth::isDead);
    }

    private static Optional<Worth> most(List<Worth> worths) {
        return worths.stream()
                .max(Comparator.comparingDouble(worth -> worth.loss().high()));
    }

    private static List<Restriction> restrictions(Scenario scenario, List<Camps> sides, Effort effort) {
        return IntStream.range(0, sides.size())
                .mapToObj(side -> new Restriction(scenario, sides.get(side), Batch.stream(effort, side)))
                .toList();
    }

    private static List<Worth> worths(Option option, List<Restriction> restrictions) {
        return restrictions.stream()
                .filter(side -> side.has(option))
                .map(side -> side.worth(option))
                .toList();
    }

    private static Optional<Revival> revival(Scenario scenario, List<Camps> sides, Option option, Effort effort) {
        Field<Integer> setting = option.price().orElse(null);
        if (setting == null) {
            return Optional.empty();
        }
        Slot slot = scenario.resolve("rules." + setting.name());
        return IntStream.iterate(cheaper(scenario.rules().get(setting)), price -> price >= 0, Appraisal::cheaper)
                .boxed()
                .flatMap(price -> Restaging.ifSound(scenario, List.of(Change.of(slot, price.toString())))
                        .flatMap(cheaper ->
                                most(worths(option, restrictions(cheaper, sides, Batch.stream(effort, 2L + price)))))
                        .filter(Worth::isAlive)
                        .map(worth -> new Revival(setting, price, worth))
                        .stream())
                .findFirst();
    }

    private static int cheaper(int price) {
        return price > SMALL_PRICE ? Math.max(SMALL_PRICE, price / 2) : price - 1;
    }
}
