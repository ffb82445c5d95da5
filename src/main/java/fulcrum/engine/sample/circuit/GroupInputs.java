package fulcrum.engine.sample.circuit;

import fulcrum.dice.Distribution;
import fulcrum.dice.SlotTable;
import fulcrum.engine.sample.lanes.DiceTables;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.engine.sample.lanes.RollByLane;
import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Lowers the steps that are played differently when the trials are in {@link Groups}. */
final class GroupInputs {
    /** Dice with fewer outcomes than this between them are rolled faster by gates. */
    private static final int FEWEST_OUTCOMES = 40;

    private static final int COST_OF_A_ROLL = 120;

    /** A value that follows from one input: what it is for each alternative. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Column(int input, long[] values) {}

    private record Family(List<Distribution> dice, long least) {}

    private final Groups groups;
    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Map<Integer, Column> bySlot = new HashMap<>();
    private final Map<Family, DiceTables> tables = new HashMap<>();

    GroupInputs(Groups groups, Circuit circuit, Arithmetic arithmetic) {
        this.groups = groups;
        this.circuit = circuit;
        this.arithmetic = arithmetic;
        circuit.task(new Wire[0], 0, 0).instruction = layout -> groups.trimming();
    }

    /** The step's result, if it is an input, a lookup on one, or a roll among many dice. */
    Optional<Word> lower(Step.Defining step, Function<Value, Word> words, Supplier<Wire> present) {
        for (int input = 0; input < groups.inputs().size(); input++) {
            if (groups.inputs().get(input).isReadBy(step)) {
                long[] positions =
                        LongStream.rangeClosed(0, step.result().range().max()).toArray();
                return Optional.of(supply(step.result(), new Column(input, positions)));
            }
        }
        if (step instanceof Step.Lookup lookup && lookup.inputs().size() == 1 && isOutermost()) {
            return Optional.ofNullable(bySlot.get(lookup.inputs().get(0).slot()))
                    .map(known -> new Column(
                            known.input(),
                            LongStream.of(known.values())
                                    .map(value -> lookup.function().applyAsLong(new long[] {value}))
                                    .toArray()))
                    .map(column -> supply(step.result(), column));
        }
        return step instanceof Step.Roll roll && isAmongMany(roll)
                ? Optional.of(rollByLane(roll, words.apply(roll.which()), present.get()))
                : Optional.empty();
    }

    /** Elsewhere lanes may be packed, and a word no longer holds one group. */
    private boolean isOutermost() {
        return circuit.current() == circuit.root;
    }

    private Word supply(Value result, Column column) {
        if (!isOutermost()) {
            throw new IllegalStateException("An input was read inside a branch or a loop");
        }
        bySlot.put(result.slot(), column);
        Range range = result.range();
        long[] table = LongStream.of(column.values())
                .map(value -> range.clamp(value) - range.min())
                .toArray();
        Task task = circuit.task(new Wire[0], Word.widthFor(range.max() - range.min()), 1);
        task.instruction = layout -> groups.supplying(column.input(), table, layout.operands(task.outputs));
        return new Word(range.min(), task.outputs);
    }

    private static boolean isAmongMany(Step.Roll roll) {
        long outcomes = roll.result().range().max() - roll.result().range().min() + 1;
        Range positions = roll.which().range();
        return !positions.isSingle()
                && (positions.max() - positions.min() + 1) * outcomes >= FEWEST_OUTCOMES
                && outcomes <= SlotTable.SLOTS
                && roll.dice().size() <= SlotTable.SLOTS;
    }

    private Word rollByLane(Step.Roll roll, Word which, Wire asking) {
        Range outcomes = roll.result().range();
        Range positions = roll.which().range().within(new Range(0, roll.dice().size() - 1));
        DiceTables dice = tables.computeIfAbsent(
                new Family(roll.dice().subList((int) positions.min(), (int) positions.max() + 1), outcomes.min()),
                family -> new DiceTables(family.dice(), family.least()));
        Wire[] position = arithmetic.digits(which, positions.min(), Word.widthFor(positions.max() - positions.min()));
        Task task = circuit.task(
                Wire.joined(List.of(new Wire[] {asking}, position)),
                Word.widthFor(outcomes.max() - outcomes.min()),
                COST_OF_A_ROLL);
        task.instruction = layout ->
                new RollByLane(layout.operands(task.outputs), layout.operand(asking), layout.operands(position), dice);
        return new Word(outcomes.min(), task.outputs);
    }
}
