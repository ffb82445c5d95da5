package fulcrum.analysis.match;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.variant.VariantEstimates;
import fulcrum.result.Provenance;
import java.util.concurrent.atomic.LongAdder;

/** Counts the trials of a job that is made of many matches. */
public final class Meter implements Watch {
    private final Effort effort;
    private final LongAdder played = new LongAdder();

    public Meter(Effort effort) {
        this.effort = effort;
    }

    /** The same effort, counted. */
    public Effort effort() {
        return effort.withWatch(this);
    }

    public long trials() {
        return played.sum();
    }

    public Provenance.Basis basis() {
        return VariantEstimates.basis(trials(), cancelled(), effort);
    }

    @Override
    public void expect(long trials) {
        effort.watch().expect(trials);
    }

    @Override
    public void advance(long trials) {
        played.add(trials);
        effort.watch().advance(trials);
    }

    @Override
    public boolean cancelled() {
        return effort.watch().cancelled();
    }
}
