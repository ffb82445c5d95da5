package fulcrum.engine.exact;

import fulcrum.engine.exact.BatchInstruction.Kind;
import fulcrum.program.Amount;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that matter, in one flat list with jumps. Every operand is a register; constants follow the slots. */
final class Code {
    final Program program;
    final List<WeightedSum> metrics;
    final Relevance relevance;
    final List<BatchInstruction> instructions = new ArrayList<>();

    private final Amount[] amounts;
    private final Map<Long, Integer> constants = new HashMap<>();
    private final Predicate<Choice> open;
    private final boolean enumerates;
    private final BitSet forgettable = new BitSet();
    private final BitSet retired = new BitSet();
    private final IdentityHashMap<Step, List<Variable>> retirements;
    private final List<WeightedSum.Term> terms;

    /** @param enumerates whether it is for the enumerator, which counts the laps of every loop with luck in it */
    Code(Program program, List<WeightedSum> metrics, Relevance relevance, Predicate<Choice> open, boolean enumerates) {
        this.program = program;
        this.metrics = metrics;
        this.relevance = relevance;
        this.open = open;
        this.enumerates = enumerates;
        amounts = new Amount[program.slots()];
        terms = metrics.stream().flatMap(sum -> sum.terms().stream()).toList();
        retirements = Retirements.of(program, relevance);
        write(program.steps());
        Stream<Amount> summed = terms.stream().flatMap(term -> Stream.of(term.amount(), term.factor()));
        add(Kind.END, null, null, summed.filter(amount -> amount.slot() < 0 || !retired.get(amount.slot())));
    }

    /** Registers as a trial begins. */
    long[] registers() {
        long[] registers = new long[amounts.length + constants.size()];
        constants.forEach((constant, register) -> registers[register] = constant);
        return registers;
    }

    /** What a register holds, if it is part of a state and not a constant or a mere tally. */
    @Nullable
    Amount held(int register) {
        Amount amount = register < amounts.length ? amounts[register] : null;
        return amount != null && relevance.matters(amount) ? amount : null;
    }

    /** Whether the instruction writes a variable that a metric sums, and that states do not hold all of. */
    boolean tallies(BatchInstruction write) {
        Variable variable = variable(write.result);
        return relevance.isSummed(variable)
                && (write.kind == Kind.RETIRE
                        || !write.keeps
                        || relevance.ceiling(variable) < variable.range().max()
                        || forgettable.get(write.result));
    }

    /** The tallied variables that are ever set anew or have a factor, so that their tally must travel with each state. */
    int[] carriedTallies() {
        BitSet scaled = new BitSet();
        terms.stream()
                .filter(term -> term.isProduct() && term.amount() instanceof Variable)
                .forEach(term -> scaled.set(term.amount().slot()));
        return instructions.stream()
                .filter(write -> write.isWrite() && tallies(write))
                .filter(write -> write.step instanceof Step.Store || scaled.get(write.result))
                .mapToInt(write -> write.result)
                .distinct()
                .toArray();
    }

    /** Says that states may forget these registers, so that what is summed of them must be tallied. */
    void mayForget(int[] registers) {
        Arrays.stream(registers).forEach(forgettable::set);
    }

    boolean isSummed(int register) {
        return amounts[register] instanceof Variable variable && relevance.isSummed(variable);
    }

    /** Whether the driver must see every lap that ends at this instruction. */
    boolean countsLaps(BatchInstruction lap) {
        return (enumerates && lap.hasLuck) || lap.hasFarLimit();
    }

    int register(Amount amount) {
        if (amount.slot() < 0) {
            return constants.computeIfAbsent(amount.range().min(), unused -> amounts.length + constants.size());
        }
        amounts[amount.slot()] = amount;
        return amount.slot();
    }

    private void write(List<Step> steps) {
        List<Step.Choose> together = new ArrayList<>();
        for (Step step : steps) {
            if (!relevance.isNeeded(step)) {
                continue;
            }
            if (!together.isEmpty() && !isSimultaneous(together.get(0), step)) {
                choose(together);
            }
            if (step instanceof Step.Choose choose && open.test(choose.choice())) {
                together.add(choose);
            } else {
                write(step);
                retirements.getOrDefault(step, List.of()).forEach(this::retire);
            }
        }
        if (!together.isEmpty()) {
            choose(together);
        }
    }

    private void retire(Variable variable) {
        if (relevance.isSummed(variable)) {
            add(Kind.RETIRE, null, variable, Stream.of(variable));
        }
        retired.set(variable.slot());
    }

    private void change(Kind kind, Step step, Variable variable, Value value) {
        boolean keeps = relevance.matters(variable) && !retired.get(variable.slot());
        if (keeps && kind == Kind.INCREASE) {
            add(kind, step, variable, value, variable).keeps = true;
        } else if (keeps || relevance.isSummed(variable)) {
            add(Kind.STORE, step, variable, value).keeps = keeps;
        }
    }

    private static boolean isSimultaneous(Step.Choose first, Step step) {
        return first.secret() != Step.Choose.IN_THE_OPEN
                && step instanceof Step.Choose other
                && other.secret() == first.secret();
    }

    /** Writes them as one instruction, and empties the list. */
    private void choose(List<Step.Choose> parts) {
        add(Kind.CHOOSE, null, null, parts.stream().flatMap(part -> part.reads().stream())).choice =
                new JointChoice(List.copyOf(parts), this);
        parts.clear();
    }

    private void write(Step step) {
        if (step instanceof Step.Defining defining) {
            define(defining);
        } else if (step instanceof Step.Declare declare && !relevance.isSummed(declare.variable())) {
            add(Kind.MOVE, step, declare.variable(), declare.initial());
        } else if (step instanceof Step.Declare declare) {
            change(Kind.STORE, step, declare.variable(), declare.initial());
        } else if (step instanceof Step.Store store) {
            change(Kind.STORE, step, store.variable(), store.value());
        } else if (step instanceof Step.Increase increase) {
            change(Kind.INCREASE, step, increase.variable(), increase.amount());
        } else if (step instanceof Step.Observe observe) {
            add(Kind.OBSERVE, step, null, observe.at(), observe.value());
        } else if (step instanceof Step.Stop stop) {
            add(Kind.FAIL, step, null, stop.needed());
        } else if (step instanceof Step.Nesting nesting) {
            BatchInstruction entry = add(Kind.SKIP_UNLESS, step, null, nesting.condition());
            int start = instructions.size();
            write(nesting.body());
            if (nesting instanceof Step.Loop loop) {
                add(Kind.SKIP_UNLESS, step, null, loop.again()).target = instructions.size() + 1;
                BatchInstruction lap = add(Kind.LAP, step, null);
                lap.target = start;
                lap.hasLuck = instructions.subList(start, instructions.size()).stream()
                        .anyMatch(inner -> inner.kind == Kind.DRAW);
            }
            entry.target = instructions.size();
        }
    }

    private void define(Step.Defining step) {
        Value result = step.result();
        if (step instanceof Step.Compute compute) {
            add(Kind.COMPUTE, step, result, compute.left(), compute.right());
        } else if (step instanceof Step.Load load) {
            add(Kind.MOVE, step, result, load.variable());
        } else if (step instanceof Step.Select select) {
            add(Kind.SELECT, step, result, select.condition(), select.ifTrue(), select.ifFalse());
        } else if (step instanceof Step.Lookup lookup) {
            add(Kind.LOOKUP, step, result, lookup.inputs().stream());
        } else if (step instanceof Step.Roll roll) {
            add(Kind.DRAW, step, result, roll.which());
        } else if (step instanceof Step.Chance chance) {
            add(Kind.DRAW, step, result, chance.odds());
        } else {
            add(Kind.MOVE, step, result, ((Step.Choose) step).asWritten());
        }
    }

    private BatchInstruction add(Kind kind, Step step, @Nullable Amount result, Amount... reads) {
        return add(kind, step, result, Arrays.stream(reads));
    }

    private BatchInstruction add(
            Kind kind, @Nullable Step step, @Nullable Amount result, Stream<? extends Amount> reads) {
        int[] registers = reads.mapToInt(this::register).toArray();
        BatchInstruction instruction = new BatchInstruction(
                kind, step, result == null ? BatchInstruction.NO_RESULT : register(result), registers);
        instructions.add(instruction);
        return instruction;
    }

    Variable variable(int register) {
        return (Variable) amounts[register];
    }
}
