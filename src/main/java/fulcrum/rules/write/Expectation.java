package fulcrum.rules.write;

import com.google.common.cache.CacheBuilder;
import fulcrum.dice.Progress;
import fulcrum.engine.exact.Enumerator;
import fulcrum.language.Expr.Operator;
import fulcrum.program.Amount;
import fulcrum.program.Bound;
import fulcrum.program.Fragment;
import fulcrum.program.Metric;
import fulcrum.program.ProgramSlice;
import fulcrum.program.Step;
import fulcrum.program.TrialFailure;
import fulcrum.program.Value;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.strategy.Calculator;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Ratio;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** {@code odds} and {@code average}: the exact driver on a small program, for each case of what that reads. */
final class Expectation {
    /** A fraction whose denominator varies is averaged in this many parts. */
    private static final long PARTS = 720_720L * 1024;

    private static final int GOES_ON = -1;

    /** @param stop the position among the fragment's stops of one that it meets */
    private record Answer(double mean, int stop) {}

    private record Question(ProgramSlice.Key steps, List<Step.Stop> stops) {}

    /** A condition is written out at every turn, and again for every variant of a sweep, and is worked out only once. */
    private static final Map<Question, Map<List<Long>, Answer>> ANSWERED = CacheBuilder.newBuilder()
            .maximumSize(32)
            .softValues()
            .<Question, Map<List<Long>, Answer>>build()
            .asMap();

    private final Fragment fragment;
    private final List<Step.Stop> stops;
    private final Map<List<Long>, Answer> known;

    private Expectation(Fragment fragment) {
        this.fragment = fragment;
        this.stops = fragment.stops();
        this.known = ANSWERED.computeIfAbsent(new Question(fragment.key(), stops), unused -> new ConcurrentHashMap<>());
    }

    static Num of(Writer writer, Supplier<Quantity> inside) {
        Emitter out = writer.out;
        Fragment fragment = out.script()
                .fragment(() -> metric(
                        out,
                        writer.aside(() -> out.enumerated(() -> out.afresh(inside)))
                                .orElse(Quantity.of(Value.ZERO))));
        Expectation expectation = new Expectation(fragment);
        return new Num(
                Quantity.costly(
                        fragment.arguments(),
                        inputs -> expectation.answer(inputs).mean(),
                        inputs -> expectation.answer(inputs).stop(),
                        expectation.stops),
                false);
    }

    /** The number as a whole count of equal parts. */
    static Metric metric(Emitter out, Quantity number) {
        if (number instanceof Ratio ratio && ratio.denominator().isConstant()) {
            return new Metric("", ratio.numerator(), ratio.denominator().range().min());
        }
        return new Metric("", inParts(out, number), PARTS);
    }

    static Ratio ofParts(Amount parts) {
        return Ratio.of(parts, PARTS);
    }

    static Value inParts(Emitter out, Quantity number) {
        Calculator calculator = out.calculator();
        Quantity scaled = calculator.calculate(Operator.TIMES, number, Quantity.of(Value.of(PARTS)));
        return calculator.floor(calculator.function("round", scaled).orElseThrow());
    }

    private Answer answer(long[] inputs) {
        return known.computeIfAbsent(Arrays.stream(inputs).boxed().toList(), unused -> {
            try {
                return new Answer(
                        Enumerator.expect(fragment.at(inputs), Progress.IGNORED).mean(0), GOES_ON);
            } catch (Bound.Exceeded exceeded) {
                return new Answer(0, stops.indexOf(new Step.Exceed(exceeded.bound(), Value.ZERO)));
            } catch (TrialFailure failure) {
                int stop = stops.indexOf(new Step.Fail(String.valueOf(failure.getMessage())));
                if (stop < 0) {
                    throw failure;
                }
                return new Answer(0, stop);
            }
        });
    }
}
