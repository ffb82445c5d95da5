package fulcrum.engine.sample;

import fulcrum.engine.Counts;
import fulcrum.engine.sample.circuit.Executable;
import fulcrum.engine.sample.lanes.Ledger;
import fulcrum.engine.sample.lanes.Moments;
import fulcrum.program.Program;
import java.math.BigInteger;

/** Exact sums over the trials played. Metrics are given by their position in the program. */
public final class Totals {
    private final Program program;
    private final Executable compiled;
    private final Ledger ledger;

    Totals(Program program, Executable compiled, Ledger ledger) {
        this.program = program;
        this.compiled = compiled;
        this.ledger = ledger;
    }

    public long trials() {
        return ledger.trials();
    }

    /** Of the metric's numerator. */
    public BigInteger sum(int metric) {
        Executable.Tally tally = compiled.metrics().get(metric);
        return tally.moments()
                .sum(ledger)
                .add(BigInteger.valueOf(tally.offset()).multiply(BigInteger.valueOf(trials())));
    }

    /** The variance of the metric's numerator, times the square of the trials, which makes it whole. */
    public BigInteger spread(int metric) {
        // The offset makes no difference to it.
        Moments moments = compiled.metrics().get(metric).moments();
        BigInteger sum = moments.sum(ledger);
        return moments.sumOfSquares(ledger)
                .multiply(BigInteger.valueOf(trials()))
                .subtract(sum.multiply(sum));
    }

    public double mean(int metric) {
        return sum(metric).doubleValue()
                / trials()
                / program.metrics().get(metric).denominator();
    }

    /** Of one trial's value. */
    public double variance(int metric) {
        double scale = (double) trials() * program.metrics().get(metric).denominator();
        return spread(metric).doubleValue() / scale / scale;
    }

    public Counts observed(String observation) {
        int position = program.observations().indexOf(observation);
        return position < 0 ? new Counts() : ledger.observed(position);
    }

    /** These trials together with others from the same sampler. */
    public Totals plus(Totals other) {
        Ledger both = new Ledger(compiled.bitCounts(), program.observations().size());
        return new Totals(program, compiled, both.add(ledger).add(other.ledger));
    }
}
