package fulcrum.engine.exact;

import fulcrum.program.Amount;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Declares a variable where it is first set, if nothing has used it until then, as when a session begins by restoring
 * what a character has not yet spent. Otherwise it would count as one that can be reset, whose tally must travel with
 * every state.
 */
final class LateDeclarations {
    private LateDeclarations() {}

    static Program of(Program program) {
        List<Step> steps = new ArrayList<>(program.steps());
        Map<Amount, Integer> unused = new HashMap<>();
        BitSet dropped = new BitSet();
        for (int at = 0; at < steps.size(); at++) {
            if (steps.get(at) instanceof Step.Store store && unused.containsKey(store.variable())) {
                dropped.set(unused.get(store.variable()));
                steps.set(at, new Step.Declare(store.variable(), store.value()));
            }
            Step.forEach(steps.subList(at, at + 1), step -> {
                step.reads().forEach(unused::remove);
                unused.remove(step.changed());
            });
            if (steps.get(at) instanceof Step.Declare declare) {
                unused.put(declare.variable(), at);
            }
        }
        List<Step> kept = IntStream.range(0, steps.size())
                .filter(at -> !dropped.get(at))
                .mapToObj(steps::get)
                .toList();
        return new Program(kept, program.slots(), program.metrics(), program.observations(), program.origin());
    }
}
