package fulcrum.engine.sample;

import fulcrum.engine.Counts;
import fulcrum.engine.sample.circuit.Executable;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.engine.sample.lanes.LaneCounts;
import fulcrum.engine.sample.lanes.Moments;
import fulcrum.program.Program;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Exact sums over the trials played. Metrics are given by their position in the program. */
public final class Totals {
    /** Trials that one executable played. */
    private record Part(Executable executable, List<String> observations, LaneCounts counters) {
        BigInteger offset(int metric) {
            return BigInteger.valueOf(executable.metrics().get(metric).offset());
        }

        BigInteger sum(int metric) {
            return moments(metric).sum(counters).add(offset(metric).multiply(BigInteger.valueOf(counters.trials())));
        }

        /** (x + c)^2 is x^2 + c (x + (x + c)). */
        BigInteger sumOfSquares(int metric) {
            Moments moments = moments(metric);
            return moments.sumOfSquares(counters)
                    .add(offset(metric).multiply(moments.sum(counters).add(sum(metric))));
        }

        Moments moments(int metric) {
            return executable.metrics().get(metric).moments();
        }

        Part plus(Part other) {
            LaneCounts both = new LaneCounts(executable.bitCounts(), observations.size());
            return new Part(executable, observations, both.add(counters).add(other.counters));
        }
    }

    private final Program program;
    private final List<Part> parts;

    Totals(Program program, Executable executable, List<String> observations, LaneCounts counters) {
        this(program, List.of(new Part(executable, observations, counters)));
    }

    private Totals(Program program, List<Part> parts) {
        this.program = program;
        this.parts = parts;
    }

    /** The program that was played, which is a wider one than was given if a trial passed one of its bounds. */
    public Program program() {
        return program;
    }

    public long trials() {
        long trials = 0;
        for (Part part : parts) {
            trials += part.counters().trials();
        }
        return trials;
    }

    /** Of the metric's numerator. */
    public BigInteger sum(int metric) {
        return total(part -> part.sum(metric));
    }

    /** The variance of the metric's numerator, times the square of the trials, which makes it whole. */
    public BigInteger spread(int metric) {
        return total(part -> part.sumOfSquares(metric))
                .multiply(BigInteger.valueOf(trials()))
                .subtract(sum(metric).pow(2));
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
        Counts counts = new Counts();
        for (Part part : parts) {
            int position = part.observations().indexOf(observation);
            if (position >= 0) {
                counts.addAll(part.counters().observed(position));
            }
        }
        return counts;
    }

    /** These trials together with others from the same sampler. */
    @SuppressWarnings("ReferenceEquality")
    public Totals plus(Totals other) {
        List<Part> all = new ArrayList<>(parts);
        for (Part more : other.parts) {
            int same = IntStream.range(0, all.size())
                    .filter(i -> all.get(i).executable() == more.executable())
                    .findFirst()
                    .orElse(-1);
            all.add(same < 0 ? more : all.remove(same).plus(more));
        }
        return new Totals(other.program.slots() > program.slots() ? other.program : program, all);
    }

    /** Of a run that was played in these groups. */
    List<Totals> split(Groups groups) {
        Part whole = parts.get(0);
        return IntStream.range(0, groups.count())
                .mapToObj(group ->
                        new Totals(program, whole.executable(), List.of(), groups.share(whole.counters(), group)))
                .toList();
    }

    private BigInteger total(Function<Part, BigInteger> ofPart) {
        BigInteger total = BigInteger.ZERO;
        for (Part part : parts) {
            total = total.add(ofPart.apply(part));
        }
        return total;
    }
}
