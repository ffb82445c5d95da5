package fulcrum.engine.sample.circuit;

import fulcrum.engine.sample.lanes.Groups;
import fulcrum.engine.sample.lanes.Instruction;
import fulcrum.engine.sample.lanes.Moments;
import fulcrum.program.Metric;
import fulcrum.program.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A program as instructions for lanes.
 *
 * @param metrics where the counters keep each of the program's metrics
 * @param bitCounts how many counts the counters need for them
 */
public record Executable(List<Instruction> instructions, int registers, List<Tally> metrics, int bitCounts) {
    /** A metric's numerator is {@code offset} plus the number whose moments are counted. */
    public record Tally(long offset, Moments moments) {}

    private static final int NODES_FOR_A_SLOT = 3;

    public static Executable of(Program program) {
        return of(program, Optional.empty());
    }

    /** With groups, the counters need {@code bitCounts} for each of them. */
    public static Executable of(Program program, Optional<Groups> groups) {
        Circuit circuit = new Circuit(NODES_FOR_A_SLOT * program.slots() + 64);
        Lowering lowering = new Lowering(program, circuit, groups);
        lowering.lower(program.steps());

        // One side's wins are often the very wires of the other's losses.
        Map<List<Wire>, Moments> counted = new HashMap<>();
        List<Tally> metrics = new ArrayList<>();
        int bitCounts = 0;
        for (Metric metric : program.metrics()) {
            Word word = lowering.word(metric.numerator());
            Moments known = counted.get(Arrays.asList(word.bits()));
            Moments moments = known != null ? known : new Moments(bitCounts, word.width());
            if (known == null) {
                counted.put(Arrays.asList(word.bits()), moments);
                bitCounts += moments.size();
                circuit.task(word.bits(), 0, 0).instruction = layout -> groups.isPresent()
                        ? groups.get().counting(moments, layout.operands(word.bits()))
                        : moments.counting(layout.operands(word.bits()));
            }
            metrics.add(new Tally(word.offset, moments));
        }

        Pruning pruned = Pruning.prune(circuit);
        Scheduler schedule = new Scheduler(circuit, pruned, Lifetimes.measure(circuit));
        List<Instruction> instructions = schedule.write(circuit.root).finish();
        return new Executable(instructions, schedule.registers(), List.copyOf(metrics), bitCounts);
    }
}
