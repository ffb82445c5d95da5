package fulcrum.analysis;

import com.google.common.base.Suppliers;
import fulcrum.engine.Counts;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.game.Compiled;
import fulcrum.input.Refusal;
import fulcrum.program.Metric;
import fulcrum.program.Range;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** A measurement from trials that were played. It can be given more. */
public final class Sample implements Measurement {
    /** No relative precision can be reached around zero, so a smaller amount is held to that of this one. */
    private static final double SMALLEST_AMOUNT = 0.01;

    /** The spread of fewer trials says too little about how many are needed. */
    private static final long FIRST_LOOK = Sampler.BLOCK;

    private final Compiled compiled;
    private final Sampler sampler;
    private final Supplier<StepSizes> steps;
    private final long seed;
    private final Totals totals;
    private final long blocks;
    private final boolean partial;

    private Sample(Compiled compiled, Sampler sampler, long seed, Totals totals, long blocks, boolean partial) {
        this.compiled = compiled.with(totals.program());
        this.sampler = sampler;
        this.steps = Suppliers.memoize(() -> new StepSizes(totals.program()));
        this.seed = seed;
        this.totals = totals;
        this.blocks = blocks;
        this.partial = partial;
    }

    /** Plays this many trials, whatever the effort's depth. */
    public static Sample of(Compiled compiled, long trials, Effort effort) {
        return of(compiled, Sampler.of(compiled.program()), trials, effort);
    }

    /** The same, with a sampler that has been made from its program. */
    public static Sample of(Compiled compiled, Sampler sampler, long trials, Effort effort) {
        effort.watch().expect(trials);
        Totals totals = sampler.play(effort.seed(), 0, trials, effort.threads(), effort.watch());
        if (totals.trials() == 0) {
            throw new CancellationException();
        }
        return new Sample(
                compiled, sampler, effort.seed(), totals, Sampler.blocksFor(trials), totals.trials() < trials);
    }

    /** A measurement for each group, of a program that has inputs. No more trials can be added to these. */
    public static List<Measurement> ofGroups(Compiled compiled, Groups groups, Effort effort) {
        Sampler sampler = Sampler.of(compiled.program(), groups);
        return sampler.playGroups(effort.seed(), effort.threads(), effort.watch()).stream()
                .<Measurement>map(totals -> new Sample(compiled, sampler, effort.seed(), totals, 0, false))
                .toList();
    }

    /** Plays whole blocks, so the result is that of a plain run of as many trials. */
    static Sample until(Compiled compiled, double halfWidth, Effort effort) {
        Sample sample = of(compiled, FIRST_LOOK, effort);
        for (double times = sample.shortfall(halfWidth); times > 1 && !sample.partial; ) {
            double needed = sample.trials() * times * 1.02;
            if (needed > Effort.MOST_TRIALS) {
                throw new Refusal("That precision would take more than the limit of "
                        + Numbers.count(Effort.MOST_TRIALS, "trial") + ". Ask for less, or try --exact.");
            }
            sample = sample.plus(Sampler.blocksFor((long) needed - sample.trials()) * Sampler.BLOCK, effort);
            times = sample.shortfall(halfWidth);
        }
        return sample;
    }

    /** These trials and so many fresh ones of the same seed. */
    public Sample plus(long trials, Effort effort) {
        effort.watch().expect(trials);
        Totals more = sampler.play(seed, blocks, trials, effort.threads(), effort.watch());
        return new Sample(
                compiled, sampler, seed, totals.plus(more), blocks + Sampler.blocksFor(trials), more.trials() < trials);
    }

    /** How many times the trials so far the least precise metric needs. */
    private double shortfall(double halfWidth) {
        double most = 0;
        for (int i = 0; i < compiled.metrics().size(); i++) {
            int metric = i;
            double times = SampleStatistics.of(compiled, totals, metric)
                    .map(statistics -> shortfall(metric, statistics, halfWidth))
                    .orElse(0.0);
            most = Math.max(most, times);
        }
        return most;
    }

    private double shortfall(int metric, SampleStatistics statistics, double halfWidth) {
        boolean rate = compiled.metrics().get(metric).gauge().rate();
        double scale = rate ? 1 : Math.max(SMALLEST_AMOUNT, Math.abs(statistics.mean()));
        double excess = estimate(metric, statistics).margin() / (halfWidth * scale);
        double fromSpread = statistics.variance() / statistics.size() * Math.pow(Intervals.Z / (halfWidth * scale), 2);
        double seen = Math.min(excess * excess, fromSpread);
        // The part of an interval that is due to the spread narrows with the root of the trials, the rest in step with
        // them: seen / times + unseen / times^2 = 1.
        double unseen = excess * excess - seen;
        return (seen + Math.sqrt(seen * seen + 4 * unseen)) / 2;
    }

    public long trials() {
        return totals.trials();
    }

    @Override
    public Optional<Estimate> find(int metric) {
        return SampleStatistics.of(compiled, totals, metric).map(statistics -> estimate(metric, statistics));
    }

    private Estimate estimate(int metric, SampleStatistics statistics) {
        Metric declared = compiled.program().metrics().get(metric);
        Range possible = declared.numerator().range();
        boolean divided = compiled.divisor(metric).isPresent();
        if (possible.isSingle() && (!divided || possible.min() == 0)) {
            return Estimate.exactly(statistics.mean());
        }
        // Dividing a trial's sum by its count can only bring it nearer to zero.
        Range values = divided ? possible.union(Range.of(0)) : possible;
        double denominator = (double) declared.denominator();
        double least = values.min() / denominator;
        double most = values.max() / denominator;
        double mean = statistics.mean();
        double variance = statistics.variance();
        if (compiled.metrics().get(metric).gauge().rate()) {
            return Intervals.within(Intervals.rate(mean, variance, statistics.size()), least, most);
        }
        double step = 1;
        if (Intervals.isRare(most - least, variance)) {
            // Values that nearly all lie at one end of the range show for themselves how far the others go.
            double fromEnd = Math.min(mean - least, most - mean);
            double shown = fromEnd > 0 ? Math.min(most - least, variance / fromEnd) : 0;
            step = Math.max(shown, steps.get().of(declared.numerator()) / denominator);
        }
        return Intervals.within(Intervals.mean(mean, variance, statistics.size(), step), least, most);
    }

    /** How far one turn of luck can move an observation's value. */
    double stepOf(String observation) {
        int position = compiled.program().observations().indexOf(observation);
        return position < 0 ? 1 : steps.get().ofObservation(position);
    }

    @Override
    public Compiled compiled() {
        return compiled;
    }

    @Override
    public Counts observed(String observation) {
        return totals.observed(observation);
    }

    @Override
    public Provenance.Sampled basis() {
        return new Provenance.Sampled(trials(), seed, partial);
    }
}
