package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.LaneByLane;
import fulcrum.program.Range;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Any function of a few numbers, as a decision diagram: choices on one digit after another, equal branches shared. */
final class Tables {
    private static final long MOST_ENTRIES = 1 << 18;

    /** Past this, calling the function lane by lane is quicker. */
    private static final int MOST_GATES = 8000;

    /** A number, and the values of it that can occur. */
    record Input(Word word, Range range) {
        long least() {
            return range.clamp(word.offset);
        }

        long most() {
            return range.clamp(word.largest());
        }
    }

    private final Circuit circuit;
    private final Arithmetic arithmetic;

    Tables(Circuit circuit, Arithmetic arithmetic) {
        this.circuit = circuit;
        this.arithmetic = arithmetic;
    }

    Word lookup(List<Input> inputs, Range result, ToLongFunction<long[]> function, Wire asking) {
        int width = Word.widthFor(result.max() - result.min());
        double entries = width;
        for (Input input : inputs) {
            entries *= input.most() - input.least() + 1;
        }
        if (entries <= MOST_ENTRIES) {
            int before = circuit.size();
            Wire[] digits = diagram(
                    inputs,
                    width,
                    values -> arithmetic.digits(new Word(function.applyAsLong(values)), result.min(), width));
            if (circuit.size() - before <= MOST_GATES) {
                return new Word(result.min(), digits);
            }
        }
        return laneByLane(inputs, result.min(), width, function, asking);
    }

    /** The wires that the function gives for each lane's inputs. It gives null for inputs that never occur. */
    Wire[] diagram(List<Input> inputs, int width, Function<long[], Wire @Nullable []> function) {
        long[] values = new long[inputs.size()];
        Arrays.setAll(values, i -> inputs.get(i).word().offset);
        Wire[] wires = branch(inputs, 0, inputs.get(0).word().width(), values, function);
        return wires != null ? wires : arithmetic.digits(new Word(0), 0, width);
    }

    private Wire @Nullable [] branch(
            List<Input> inputs, int at, int bitsLeft, long[] values, Function<long[], Wire @Nullable []> function) {
        Input input = inputs.get(at);
        if (values[at] > input.range().max()
                || values[at] + (1L << bitsLeft) <= input.range().min()) {
            return null;
        }
        if (bitsLeft == 0) {
            return at + 1 == inputs.size()
                    ? function.apply(values)
                    : branch(inputs, at + 1, inputs.get(at + 1).word().width(), values, function);
        }
        int bit = bitsLeft - 1;
        Wire digit = input.word().bit(bit);
        Wire[] clear = digit == Wire.YES ? null : branch(inputs, at, bit, values, function);
        values[at] += 1L << bit;
        Wire[] set = digit == Wire.NO ? null : branch(inputs, at, bit, values, function);
        values[at] -= 1L << bit;
        return clear == null ? set : set == null ? clear : arithmetic.select(digit, set, clear);
    }

    private Word laneByLane(List<Input> inputs, long offset, int width, ToLongFunction<long[]> function, Wire asking) {
        List<Wire> wires = new ArrayList<>(List.of(asking));
        inputs.forEach(input -> wires.addAll(input.word().bits()));
        Task task = circuit.task(wires, width, MOST_GATES);
        Word result =
                new Word(offset, task.outputs.stream().map(node -> node.wire).toArray(Wire[]::new));
        task.instruction = () -> new LaneByLane(
                result.numbers(),
                asking.operand(),
                inputs.stream().map(input -> input.word().numbers()).toList(),
                function);
        return result;
    }
}
