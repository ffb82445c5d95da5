package fulcrum.engine.sample.circuit;

import fulcrum.program.Range;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Any function of a few numbers, as a decision diagram: choices on one digit after another, equal branches shared. */
final class Tables {
    /** A number, and the values of it that can occur. */
    record Input(Word word, Range range) {}

    private final Arithmetic arithmetic;

    Tables(Arithmetic arithmetic) {
        this.arithmetic = arithmetic;
    }

    /** The wires that the function gives for each lane's inputs. It gives null for inputs that never occur. */
    Wire[] diagram(List<Input> inputs, int width, Function<long[], Wire @Nullable []> function) {
        long[] values = new long[inputs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = inputs.get(i).word().offset;
        }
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
        return clear == null ? set : set == null || set == clear ? clear : arithmetic.select(digit, set, clear);
    }
}
