package fulcrum.engine.exact;

import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Finds where a variable stops affecting the trial, although it may still be written and summed: the wounds of the
 * first conflict's enemy, say, which would otherwise multiply the states of the second.
 */
final class Retirements {
    private Retirements() {}

    /** The variables that last for the whole trial. */
    static List<Variable> outermost(Program program) {
        List<Variable> variables = new ArrayList<>();
        for (Step step : program.steps()) {
            if (step instanceof Step.Declare declare) {
                variables.add(declare.variable());
            }
        }
        return variables;
    }

    /** For each of the trial's outermost steps, the variables that it is the last to read, if any luck comes after it. */
    static IdentityHashMap<Step, List<Variable>> of(Program program, Relevance relevance) {
        Set<Variable> outermost = new HashSet<>(outermost(program));
        outermost.removeIf(relevance::isWhole);
        IdentityHashMap<Step, List<Variable>> retirements = new IdentityHashMap<>();
        boolean branchesLater = false;
        for (int i = program.steps().size() - 1; i >= 0; i--) {
            List<Step> needed = new ArrayList<>();
            Step.forEach(program.steps().subList(i, i + 1), step -> {
                if (relevance.isNeeded(step)) {
                    needed.add(step);
                }
            });
            for (Step step : needed) {
                if (step instanceof Step.Load load && outermost.remove(load.variable()) && branchesLater) {
                    retirements
                            .computeIfAbsent(program.steps().get(i), unused -> new ArrayList<>())
                            .add(load.variable());
                }
            }
            for (Step step : needed) {
                branchesLater |=
                        step instanceof Step.Roll || step instanceof Step.Chance || step instanceof Step.Choose;
            }
        }
        return retirements;
    }
}
