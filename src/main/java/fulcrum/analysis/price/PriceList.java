package fulcrum.analysis.price;

import fulcrum.analysis.Effort;
import fulcrum.analysis.variant.Batch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/**
 * How far a currency must move, after each change, to put a metric back where it was.
 *
 * @param target the metric with nothing changed
 * @param prices one for each item
 */
public record PriceList(
        Scenario scenario,
        String currency,
        Measured metric,
        Estimate target,
        List<Item> items,
        List<Price> prices,
        Provenance.Basis basis) {
    public static final int MOST_ITEMS = 1_000;

    private static final int FEW_ITEMS = 30;

    /** The trials for each step of each search, unless the designer says otherwise. */
    public static long usualTrials(List<Item> items) {
        return items.size() > FEW_ITEMS ? 30_000 : 200_000;
    }

    public static PriceList of(Scenario scenario, List<Item> items, String currency, Measured metric, Effort effort) {
        if (items.size() > MOST_ITEMS) {
            throw new Refusal("That is " + Numbers.count(items.size(), "change") + " to price, and the limit is "
                    + Numbers.count(MOST_ITEMS) + ".");
        }
        String path = Currency.in(scenario, currency).path();
        Effort quiet = effort.withWatch(effort.watch().announced());
        VariantEstimates base = VariantEstimates.of(scenario, List.of(metric), quiet);
        Estimate target = base.get(metric);
        LongAdder trials = new LongAdder();
        trials.add(base.trials());
        String unchanged = scenario.yaml();
        Effort each = quiet.withThreads(Math.max(1, effort.threads() / items.size()));
        List<Price> prices =
                Batch.inParallel(IntStream.range(0, items.size()).boxed().toList(), effort, number -> {
                    Outcome<Price> outcome = Outcome.of(() -> {
                        Currency paid = Currency.in(items.get(number).changed().get(), path);
                        if (paid.scenario().yaml().equalsIgnoreCase(unchanged)) {
                            return new Price.Found(Estimate.exactly(0), paid.start());
                        }
                        return new PriceSearch(paid, step -> {
                                    Effort luck =
                                            Batch.stream(Batch.stream(each, number), Integer.toUnsignedLong(step));
                                    VariantEstimates reading =
                                            VariantEstimates.of(paid.moved(step), List.of(metric), luck);
                                    if (reading.partial()) {
                                        throw new CancellationException();
                                    }
                                    trials.add(reading.trials());
                                    return reading.get(metric).minus(target);
                                })
                                .find();
                    });
                    return outcome.fault().<Price>map(PriceList::invalid).orElseGet(outcome::orElseThrow);
                });
        return new PriceList(
                scenario, path, metric, target, items, prices, VariantEstimates.basis(trials.sum(), false, effort));
    }

    private static Price invalid(String reason) {
        return new Price.None("it is not a valid scenario: " + reason.replaceFirst("\\.$", ""));
    }
}
