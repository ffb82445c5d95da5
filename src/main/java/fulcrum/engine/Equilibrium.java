package fulcrum.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.optim.PointValuePair;
import org.apache.commons.math3.optim.linear.LinearConstraint;
import org.apache.commons.math3.optim.linear.LinearConstraintSet;
import org.apache.commons.math3.optim.linear.LinearObjectiveFunction;
import org.apache.commons.math3.optim.linear.NonNegativeConstraint;
import org.apache.commons.math3.optim.linear.PivotSelectionRule;
import org.apache.commons.math3.optim.linear.Relationship;
import org.apache.commons.math3.optim.linear.SimplexSolver;
import org.apache.commons.math3.optim.nonlinear.scalar.GoalType;

/**
 * The mix of strategies that cannot be exploited.
 *
 * @param shares how often each strategy is played
 * @param value the score that the mix makes sure of, whatever it meets
 */
public record Equilibrium(List<Double> shares, double value) {
    public interface Scores {
        /** From 0 to 1. */
        double of(int strategy, int opponent);
    }

    /**
     * The usual linear program. Against each opponent, the mix keeps 1 + the opponent's score within a limit; scaled by
     * that limit, the weights sum to its inverse, which is made as large as it can be.
     */
    public static Equilibrium of(int strategies, int opponents, Scores scores) {
        List<LinearConstraint> limits = new ArrayList<>();
        for (int opponent = 0; opponent < opponents; opponent++) {
            double[] conceded = new double[strategies];
            for (int strategy = 0; strategy < strategies; strategy++) {
                conceded[strategy] = 2 - scores.of(strategy, opponent);
            }
            limits.add(new LinearConstraint(conceded, Relationship.LEQ, 1));
        }
        double[] ones = new double[strategies];
        Arrays.fill(ones, 1);
        PointValuePair best = new SimplexSolver(1e-11)
                .optimize(
                        new LinearObjectiveFunction(ones, 0),
                        new LinearConstraintSet(limits),
                        GoalType.MAXIMIZE,
                        new NonNegativeConstraint(true),
                        PivotSelectionRule.BLAND);
        double total = best.getValue();
        return new Equilibrium(
                Arrays.stream(best.getPoint())
                        .mapToObj(weight -> Math.max(0, weight) / total)
                        .toList(),
                2 - 1 / total);
    }
}
