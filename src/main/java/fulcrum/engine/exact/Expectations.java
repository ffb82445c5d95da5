package fulcrum.engine.exact;

import fulcrum.engine.Counts;
import fulcrum.program.Program;
import java.util.List;

/** A program's exact results. Metrics are given by their position in the program. */
public final class Expectations {
    private final Program program;
    private final double[] means;
    private final List<Counts> observed;
    private final int states;
    private final double residual;

    Expectations(Program program, double[] means, List<Counts> observed, int states, double residual) {
        this.program = program;
        this.means = means;
        this.observed = observed;
        this.states = states;
        this.residual = residual;
    }

    public double mean(int metric) {
        return means[metric];
    }

    /** How often each value occurs in one trial, on average. */
    public Counts observed(String observation) {
        int position = program.observations().indexOf(observation);
        return position < 0 ? new Counts() : observed.get(position);
    }

    /** How many distinct situations were followed. */
    public int states() {
        return states;
    }

    /** The probability of the endless tails that were cut off. */
    public double residual() {
        return residual;
    }
}
