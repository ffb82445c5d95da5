package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.options.Appraisal.Revival;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.scenario.Change;
import fulcrum.scenario.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Looks for a lower price at which a dead option comes alive. */
final class Revivals {
    /** Above this, lower prices are tried by halves rather than one by one. */
    private static final int SMALL_PRICE = 6;

    private final Scenario scenario;
    private final PlayBudget budget;
    private double spent;

    Revivals(Scenario scenario, PlayBudget budget) {
        this.scenario = scenario;
        this.budget = budget;
    }

    /** The highest such price, under perfect play. */
    Optional<Revival> solved(List<Worth> dead, Effort effort) {
        return prices(dead).stream()
                .flatMap(price -> alive(dead, price, budget, effort).stream())
                .findFirst();
    }

    /** Under learned play each price is slow to try. So it tries the lowest, and then bisects, while the budget lasts. */
    Optional<Revival> learned(List<Worth> dead, Effort effort) {
        List<Integer> prices = prices(dead);
        Optional<Revival> highest = Optional.empty();
        int dearest = 0;
        for (int next = prices.size() - 1, living = prices.size();
                dearest < living && spent < budget.workForPrices(); ) {
            Optional<Revival> found = alive(dead, prices.get(next), PlayBudget.BRIEF.withoutSolving(), effort);
            if (found.isPresent()) {
                highest = found;
                living = next;
            } else {
                dearest = next + 1;
            }
            next = (dearest + living) / 2;
        }
        return highest;
    }

    /** From the highest down to nothing. */
    private List<Integer> prices(List<Worth> dead) {
        return dead.get(0).option().price().stream()
                .flatMap(setting -> IntStream.iterate(
                                cheaper(scenario.rules().get(setting)), price -> price >= 0, Revivals::cheaper)
                        .filter(price -> priced(setting, price).isPresent())
                        .boxed())
                .toList();
    }

    private Optional<Scenario> priced(Field<Integer> setting, int price) {
        return ScenarioEdits.ifSound(
                scenario, List.of(Change.of(scenario.resolve("rules." + setting.name()), String.valueOf(price))));
    }

    private Optional<Revival> alive(List<Worth> dead, int price, PlayBudget each, Effort effort) {
        Worth first = dead.get(0);
        Field<Integer> setting = first.option().price().orElseThrow();
        Restriction restriction = Restriction.rechecking(
                first, priced(setting, price).orElseThrow(), each, Batch.stream(effort, 2L + price));
        List<Worth> worths = Appraisal.worths(
                restriction,
                List.of(first.option()),
                dead.stream().map(Worth::side).toList());
        spent += restriction.spent();
        return Appraisal.most(worths).filter(Worth::isAlive).map(worth -> new Revival(setting, price, worth));
    }

    private static int cheaper(int price) {
        return price > SMALL_PRICE ? Math.max(SMALL_PRICE, price / 2) : price - 1;
    }
}
