package fulcrum.analysis;

import fulcrum.engine.Counts;
import fulcrum.engine.exact.Enumerator;
import fulcrum.engine.exact.Expectations;
import fulcrum.game.Compiled;
import fulcrum.result.Estimate;
import fulcrum.result.Provenance;
import java.util.Optional;

/** A measurement that followed every outcome. */
public record Enumeration(Compiled compiled, Expectations expectations) implements Measurement {
    static Enumeration of(Compiled compiled, Effort effort) {
        return new Enumeration(compiled, Enumerator.expect(compiled.program(), effort.threads(), effort.watch()));
    }

    @Override
    public Optional<Estimate> find(int metric) {
        return compiled.value(metric, expectations::mean).stream()
                .mapToObj(Estimate::exactly)
                .findFirst();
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
