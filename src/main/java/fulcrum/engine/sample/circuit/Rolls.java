package fulcrum.engine.sample.circuit;

import fulcrum.dice.Distribution;
import fulcrum.dice.FairDice;
import fulcrum.dice.Sums;
import fulcrum.engine.sample.lanes.UniformDraw;
import fulcrum.program.Operation;
import fulcrum.program.Range;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Rolls a die one binary digit at a time, from the top, each with its chance given the digits above. Most of a fair
 * die's digits are then fair coins. A face's chance is off by less than 2^-36.
 */
final class Rolls {
    private static final double RARE = 0.03;

    /** This many dice are worth skipping when no lane rolls them. */
    private static final int FEWEST_DICE_TO_SKIP = 4;

    /** In gates, measured. */
    private static final int COST_OF_A_UNIFORM_DIGIT = 20;

    /** So many digits of an outcome less the offset, given that the outcome lies in a range. */
    private record Throw(
            Region region, Tables.Input which, List<Distribution> dice, long offset, int width, Range given) {}

    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Coins coins;
    private @Nullable Throw latest;
    private UnaryOperator<Wire> latestTopDigit = asking -> Wire.NO;

    Rolls(Circuit circuit, Arithmetic arithmetic) {
        this.circuit = circuit;
        this.arithmetic = arithmetic;
        this.coins = new Coins(circuit, arithmetic);
    }

    Word roll(Tables.Input which, List<Distribution> dice, Range outcomes, Wire asking) {
        if (dice instanceof Sums sums) {
            return total(which, sums.die(), outcomes, asking);
        }
        if (dice instanceof FairDice && !which.word().isConstant()) {
            return upTo(which, asking).plus(1);
        }
        int width = Word.widthFor(outcomes.max() - outcomes.min());
        int usual = width;
        while (usual > 1 && isRarelyAbove(dice, outcomes.min() + (1L << (usual - 1)) - 1)) {
            usual--;
        }
        if (usual + 1 >= width) {
            return new Word(
                    outcomes.min(),
                    digits(new Throw(circuit.current(), which, dice, outcomes.min(), width, outcomes), asking));
        }

        // An exploding die's long tail is rolled apart, in the few lanes that reach it.
        Range head = new Range(outcomes.min(), outcomes.min() + (1L << usual) - 1);
        Range tail = new Range(head.max() + 1, outcomes.max());
        Wire[] digits = Arrays.copyOf(
                digits(new Throw(circuit.current(), which, dice, head.min(), usual, head), asking), width);
        Arrays.fill(digits, usual, width, Wire.NO);
        Wire inTail = coins.prepare(
                        List.of(which), values -> chanceOf(dice.get((int) values[0]), tail.min(), tail.max(), tail))
                .apply(asking);
        Wire rare = circuit.open(circuit.and(asking, inTail));
        Wire[] high = arithmetic.select(
                rare, digits(new Throw(circuit.current(), which, dice, head.min(), width, tail), rare), digits);
        Arrays.setAll(digits, i -> circuit.branched(digits[i], high[i]));
        circuit.close();
        return new Word(outcomes.min(), digits);
    }

    Wire chance(Word odds, Wire asking) {
        return coins.flip(odds, asking);
    }

    /** From 0 to the limit, each as likely. */
    private Word upTo(Tables.Input limit, Wire asking) {
        int width = Word.widthFor(limit.range().max());
        Wire[] limits = arithmetic.digits(limit.word(), 0, width);
        Wire[] needed = limits.clone();
        for (int i = width - 2; i >= 0; i--) {
            needed[i] = circuit.or(needed[i], needed[i + 1]);
        }
        Task task = circuit.task(
                Wire.joined(List.of(limits, needed, new Wire[] {asking})), width, COST_OF_A_UNIFORM_DIGIT * width);
        task.instruction = layout -> new UniformDraw(
                layout.operands(task.outputs),
                layout.operand(asking),
                layout.operands(limits),
                layout.operands(needed));
        return new Word(0, task.outputs);
    }

    /** Rolls 1, 2, 4, 8... dice for the digits of their number, each batch in the lanes that have that digit. */
    private Word total(Tables.Input count, Distribution die, Range outcomes, Wire asking) {
        Range faces = new Range(die.min(), die.max());
        long most = count.range().max();
        Wire[] batches = arithmetic.digits(count.word(), 0, Word.widthFor(most));
        CarrySaveAdder sum = new CarrySaveAdder(circuit);
        for (int place = 0; place < batches.length && !faces.isSingle(); place++) {
            if (batches[place] != Wire.NO) {
                sum.add(batch(1 << place, die, faces, batches[place], asking));
            }
        }
        Word above = new Word(0, sum.total(Word.widthFor(most * (faces.max() - faces.min()))));
        Range lowest = Operation.MULTIPLY.range(count.range(), Range.of(die.min()));
        return die.min() == 0
                ? above
                : arithmetic.add(above, arithmetic.multiply(count.word(), new Word(die.min()), lowest), outcomes);
    }

    /** How far the dice add up to more than their lowest faces, or 0 in the lanes that do not roll them. */
    private Wire[] batch(int dice, Distribution die, Range faces, Wire rolled, Wire asking) {
        boolean skips = dice >= FEWEST_DICE_TO_SKIP && rolled != Wire.YES;
        Wire rolling = skips ? circuit.open(circuit.and(asking, rolled)) : asking;
        Tables.Input only = new Tables.Input(new Word(0), Range.of(0));
        CarrySaveAdder sum = new CarrySaveAdder(circuit);
        for (int i = 0; i < dice; i++) {
            Word face = roll(only, List.of(die), faces, rolling);
            sum.add(arithmetic.digits(face, die.min(), Word.widthFor(faces.max() - faces.min())));
        }
        Wire[] total = sum.total(Word.widthFor(dice * (faces.max() - faces.min())));
        for (int i = 0; i < total.length; i++) {
            total[i] =
                    skips ? circuit.branched(Wire.NO, circuit.and(total[i], rolling)) : circuit.and(total[i], rolled);
        }
        if (skips) {
            circuit.close();
        }
        return total;
    }

    private static boolean isRarelyAbove(List<Distribution> dice, long outcome) {
        return dice.stream().allMatch(die -> die.chanceThat(face -> face > outcome) < RARE);
    }

    private Wire[] digits(Throw thrown, Wire asking) {
        // The dice of a pool come one after another, and their top digits have the same odds.
        if (!thrown.equals(latest)) {
            latest = thrown;
            latestTopDigit = coinFor(thrown, thrown.width() - 1, new Word(0));
        }
        Wire[] digits = new Wire[thrown.width()];
        digits[digits.length - 1] = latestTopDigit.apply(asking);
        for (int bit = digits.length - 2; bit >= 0; bit--) {
            Word above = new Word(0, Arrays.copyOfRange(digits, bit + 1, digits.length));
            digits[bit] = coinFor(thrown, bit, above).apply(asking);
        }
        return digits;
    }

    /** For this digit, given those above it. */
    private UnaryOperator<Wire> coinFor(Throw thrown, int bit, Word above) {
        long half = 1L << bit;
        List<Tables.Input> known = List.of(thrown.which(), new Tables.Input(above, new Range(0, 1L << thrown.width())));
        return coins.prepare(known, values -> {
            Distribution die = thrown.dice().get((int) values[0]);
            long from = thrown.offset() + values[1] * 2 * half;
            double low = chanceOf(die, from, from + half - 1, thrown.given());
            double high = chanceOf(die, from + half, from + 2 * half - 1, thrown.given());
            return high / (low + high);
        });
    }

    private static double chanceOf(Distribution die, long from, long to, Range given) {
        double chance = 0;
        for (long outcome = Math.max(from, given.min()); outcome <= Math.min(to, given.max()); outcome++) {
            chance += die.chance(outcome);
        }
        return chance;
    }
}
