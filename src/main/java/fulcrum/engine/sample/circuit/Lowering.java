package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.FailureCheck;
import fulcrum.engine.sample.lanes.Groups;
import fulcrum.engine.sample.lanes.ValueCount;
import fulcrum.program.Bound;
import fulcrum.program.Operation;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Builds the gates for each step of a program. */
final class Lowering {
    private static final int COST_OF_COUNTING = 3;

    /** A division of no more digits than this takes fewer gates as a table. */
    private static final int WIDEST_TABLE = 8;

    private final Circuit circuit;
    private final Arithmetic arithmetic;
    private final Lookups lookups;
    private final Rolls rolls;
    private final Flow flow;
    private final Word[] values;
    private final Optional<GroupInputs> inputs;

    Lowering(Program program, Circuit circuit, Optional<Groups> groups) {
        this.circuit = circuit;
        arithmetic = new Arithmetic(circuit);
        lookups = new Lookups(circuit);
        rolls = new Rolls(circuit, arithmetic);
        flow = new Flow(circuit, arithmetic, program.slots());
        values = new Word[program.slots()];
        inputs = groups.map(given -> new GroupInputs(given, circuit, arithmetic));
    }

    Word word(Value value) {
        return value.isConstant() ? new Word(value.range().min()) : values[value.slot()];
    }

    void lower(List<Step> steps) {
        for (Step step : steps) {
            // The commonest come first.
            if (step instanceof Step.Compute compute) {
                values[compute.result().slot()] = compute(
                        compute.operation(),
                        compute.left(),
                        compute.right(),
                        compute.result().range());
            } else if (step instanceof Step.Load load) {
                values[load.result().slot()] = flow.load(load.variable());
            } else if (step instanceof Step.Declare declare) {
                flow.declare(declare.variable(), word(declare.initial()));
            } else if (step instanceof Step.Store store) {
                flow.store(store.variable(), word(store.value()));
            } else if (step instanceof Step.Increase increase) {
                increase(increase);
            } else if (step instanceof Step.When when) {
                flow.branch(truth(when.condition()), when.body(), () -> lower(when.body()));
            } else if (step instanceof Step.Loop loop) {
                flow.loop(truth(loop.condition()), loop, () -> {
                    lower(loop.body());
                    if (loop.mayStop()) {
                        // A task with no outputs is never pruned, and nor is the loop around it.
                        circuit.task(new Wire[0], 0, 0).instruction = layout -> lanes -> {};
                    }
                    return truth(loop.again());
                });
            } else if (step instanceof Step.Observe observe) {
                observe(observe);
            } else if (step instanceof Step.Stop stop) {
                stop(stop);
            } else if (step instanceof Step.Defining defining) {
                values[defining.result().slot()] = define(defining);
            }
        }
    }

    private Word define(Step.Defining step) {
        Optional<Word> grouped = inputs.flatMap(given -> given.lower(step, this::word, flow::present));
        if (grouped.isPresent()) {
            return grouped.get();
        }
        Range range = step.result().range();
        if (step instanceof Step.Select select) {
            return arithmetic.select(truth(select.condition()), word(select.ifTrue()), word(select.ifFalse()), range);
        } else if (step instanceof Step.Roll roll) {
            return rolls.roll(input(roll.which()), roll.dice(), range, flow.present());
        } else if (step instanceof Step.Chance chance) {
            return new Word(rolls.chance(word(chance.odds()), flow.present()));
        } else if (step instanceof Step.Lookup lookup) {
            List<Tables.Input> read = lookup.inputs().stream().map(this::input).toList();
            return lookups.lookup(read, range, lookup.function(), flow.present());
        }
        return word(((Step.Choose) step).asWritten());
    }

    private Word compute(Operation operation, Value left, Value right, Range range) {
        Word a = word(left);
        Word b = word(right);
        if (a.isConstant() && b.isConstant()) {
            return new Word(operation.apply(a.offset, b.offset));
        }
        boolean truths = Range.TRUTH.contains(left.range()) && Range.TRUTH.contains(right.range());
        return switch (operation) {
            case ADD -> arithmetic.add(a, b, range);
            case SUBTRACT -> arithmetic.add(a, b.negated(), range);
            case MULTIPLY -> arithmetic.multiply(a, b, range);
            case DIVIDE -> divide(left, right, range);
            case MIN ->
                truths
                        ? new Word(circuit.and(truth(left), truth(right)))
                        : arithmetic.select(
                                b.isConstant()
                                        ? arithmetic.less(a, b)
                                        : arithmetic.less(b, a).not(),
                                a,
                                b,
                                range);
            case MAX ->
                truths
                        ? new Word(circuit.or(truth(left), truth(right)))
                        : arithmetic.select(arithmetic.less(a, b), b, a, range);
            case LESS -> new Word(arithmetic.less(a, b));
            case EQUAL ->
                new Word(truths && b.isConstant() ? truth(left).notIf(b.offset == 0) : arithmetic.equal(a, b));
        };
    }

    private Word divide(Value left, Value right, Range range) {
        Word divisor = word(right);
        if (divisor.isConstant() && divisor.offset > 0) {
            return arithmetic
                    .divide(word(left), left.range().max(), divisor.offset)
                    .upTo(range.max());
        } else if (right.range().min() > 0
                && left.range().width() + right.range().width() > WIDEST_TABLE) {
            return arithmetic
                    .divide(word(left), left.range(), divisor, right.range().max())
                    .upTo(range.max());
        }
        return lookups.lookup(
                List.of(input(left), input(right)),
                range,
                pair -> Operation.DIVIDE.apply(pair[0], pair[1]),
                flow.present());
    }

    private void stop(Step.Stop stop) {
        alarm(flow.present(), word(stop.needed()), stop::failure);
    }

    private void increase(Step.Increase step) {
        Bound bound = step.checked();
        if (bound == null) {
            flow.increase(step.variable(), word(step.amount()));
            return;
        }
        Range amounts = step.amount().range();
        Range room = step.variable().range();
        Wire[] beyond = flow.increaseChecked(step.variable(), word(step.amount()), amounts);
        Wire below = amounts.min() >= 0 ? Wire.NO : amounts.max() <= 0 ? Wire.YES : beyond[beyond.length - 1];
        alarm(
                circuit.and(flow.present(), Stream.of(beyond).reduce(Wire.NO, circuit::or)),
                new Word(below),
                isBelow -> new Bound.Exceeded(bound, isBelow == 1 ? room.min() - 1 : room.max() + 1));
    }

    private void alarm(Wire marked, Word needed, LongFunction<RuntimeException> failure) {
        if (marked == Wire.NO) {
            return;
        }
        circuit.task(Wire.joined(List.of(new Wire[] {marked}, needed.bits())), 0, 2).instruction =
                layout -> new FailureCheck(layout.operand(marked), layout.number(needed), failure);
    }

    private void observe(Step.Observe observe) {
        Wire present = flow.present();
        Word at = word(observe.at());
        Word value = word(observe.value());
        Wire[] inputs = Wire.joined(List.of(new Wire[] {present}, at.bits(), value.bits()));
        circuit.task(inputs, 0, COST_OF_COUNTING << Math.min(value.width(), 6)).instruction = layout ->
                new ValueCount(observe.observation(), layout.operand(present), layout.number(at), layout.number(value));
    }

    private Wire truth(Value value) {
        return arithmetic.truth(word(value));
    }

    private Tables.Input input(Value value) {
        return new Tables.Input(word(value), value.range());
    }
}
