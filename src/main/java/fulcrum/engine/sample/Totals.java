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

    /** Of the metric's numerator. */
    public BigInteger sumOfSquares(int metric) {
        Executable.Tally tally = compiled.metrics().get(metric);
        // (offset + x)^2 = x^2 + offset * (x + (offset + x))
        BigInteger cross = tally.moments().sum(ledger).add(sum(metric));
        return tally.moments().sumOfSquares(ledger).add(cross.multiply(BigInteger.valueOf(tally.offset())));
    }

    public double mean(int metric) {
        return sum(metric).doubleValue()
                / trials()
                / program.metrics().get(metric).denominator();
    }

    /** Of one trial's value. The sums are exact, so nothing is lost in taking one from the other. */
    public double variance(int metric) {
        // An offset leaves the spread as it is.
        Moments moments = compiled.metrics().get(metric).moments();
        BigInteger sum = moments.sum(ledger);
        BigInteger spread = moments.sumOfSquares(ledger)
                .multiply(BigInteger.valueOf(trials()))
                .subtract(sum.multiply(sum));
        double scale = (double) trials() * program.metrics().get(metric).denominator();
        return spread.doubleValue() / scale / scale;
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
