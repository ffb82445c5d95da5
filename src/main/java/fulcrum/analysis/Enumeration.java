package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;

/** A measurement that followed every outcome. */
public record Enumeration(Compiled compiled, Expectations expectations) implements Measurement {
    static Enumeration of(Compiled compiled, Watch watch) {
        return new Enumeration(compiled, Enumerator.expect(compiled.program(), watch));
    }

    @Override
    public Estimate estimate(Measured metric) {
        double mean = expectations.mean(compiled.program().metric(metric.name()));
        // Summing many chances can stray past the ends in the last digit.
        return Estimate.exactly(metric.gauge().rate() ? Math.max(0, Math.min(1, mean)) : mean);
    }

    @Override
    public Counts observed(String observation) {
        return expectations.observed(observation);
    }

    @Override
    public Provenance.Basis basis() {
        return new Provenance.Exact();
    }
}
