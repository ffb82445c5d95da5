package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.input.Refusal;
import fulcrum.program.Metric;
import fulcrum.program.Range;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;

/** A measurement from trials that were played. It can be given more. */
public final class Sample implements Measurement {
    /** No relative precision can be reached around zero, so a smaller amount is held to that of this one. */
    private static final double SMALLEST_AMOUNT = 0.01;

    /** The spread of fewer trials says too little about how many are needed. */
    private static final long FIRST_LOOK = 2L * Sampler.BLOCK;

    private final Compiled compiled;
    private final Sampler sampler;
    private final long seed;
    private final Totals totals;
    private final long blocks;
    private final boolean partial;

    private Sample(Compiled compiled, Sampler sampler, long seed, Totals totals, long blocks, boolean partial) {
        this.compiled = compiled;
        this.sampler = sampler;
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
        for (Measured metric : compiled.metrics()) {
            Estimate estimate = estimate(metric);
            double scale = metric.gauge().rate() ? 1 : Math.max(SMALLEST_AMOUNT, Math.abs(estimate.value()));
            double excess = estimate.margin() / (halfWidth * scale);
            // An interval narrows with the root of the trials, but in step with them while all trials agree.
            most = Math.max(most, variance(metric) > 0 ? excess * excess : excess);
        }
        return most;
    }

    public long trials() {
        return totals.trials();
    }

    /** Of one trial's value. */
    public double variance(Measured metric) {
        return totals.variance(compiled.program().metric(metric.name()));
    }

    @Override
    public Estimate estimate(Measured metric) {
        return estimate(compiled.program().metric(metric.name()));
    }

    @Override
    public List<Estimate> estimates() {
        return IntStream.range(0, compiled.metrics().size())
                .mapToObj(this::estimate)
                .toList();
    }

    private Estimate estimate(int index) {
        Metric declared = compiled.program().metrics().get(index);
        double mean = totals.mean(index);
        Range possible = declared.numerator().range();
        if (possible.isSingle()) {
            return Estimate.exactly(mean);
        }
        Estimate estimate = compiled.metrics().get(index).gauge().rate()
                ? Intervals.rate(mean, totals.variance(index), trials())
                : Intervals.mean(mean, totals.variance(index), trials());
        double denominator = (double) declared.denominator();
        return Intervals.within(estimate, possible.min() / denominator, possible.max() / denominator);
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
