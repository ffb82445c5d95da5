package fulcrum.analysis.search;

import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.match.SolverBudget;
import fulcrum.analysis.variant.Noise;
import fulcrum.dice.Xoshiro;
import fulcrum.engine.exact.Solution;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Onlooker;
import fulcrum.game.Alliances;
import fulcrum.game.Game;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Short priority lists that come close to perfect play. It watches perfect play, notes what each legal move would have
 * lost, and fits lines to that. Then it plays those lines to see where they lead, and fits again: dataset aggregation
 * (Ross, Gordon and Bagnell).
 *
 * @param value the objective under perfect play
 * @param plans of several lengths
 */
public record Distillation(double value, List<Plan> plans) {
    /** As many as the solver ever takes on. */
    private static final long MOST_STATES = 14_000_000;

    private static final long STEPS_A_ROUND = 8_000_000;
    private static final int EXAMPLES_A_ROUND = 15_000;
    private static final int MOST_LINES = 6;
    private static final double STRAYING = 0.03;

    /** For each round, what a line must gain, as a share of what the best line with no condition loses. */
    private static final List<Double> PRICES = List.of(0.002, 0.001, 0.0003, 0.001, 0.0003, 0.0003);

    /** Of the side's best reply to the scenario's strategies, unless that is too large to solve. */
    public static Optional<Distillation> of(
            Scenario scenario, Alliances alliances, Measured objective, Plan written, Effort effort) {
        Play play = Play.AS_WRITTEN
                .leavingOpen(alliances.ours())
                .watching(Play.Watch.FEATURES)
                .measuringOnly(List.of(objective));
        return SolverBudget.within(
                        MOST_STATES,
                        effort.watch(),
                        watch -> PerfectPlay.of(scenario, play, alliances, objective, effort.threads(), watch))
                .map(perfect -> {
                    Examples examples =
                            new Examples(scenario.game(), perfect.open().program(), effort.seed());
                    Program program = perfect.solution().programAsking(examples);
                    List<Plan> plans = new ArrayList<>();
                    for (double price : PRICES) {
                        examples.count = 0;
                        Narrator.show(program, Xoshiro.derive(effort.seed(), plans.size()), STEPS_A_ROUND, examples);
                        plans.add(examples.fitted(written, price));
                    }
                    return new Distillation(perfect.solution().value(), plans);
                });
    }

    private static final class Examples implements Onlooker, Solution.Chooser {
        private final FeatureReader reader;
        private final RandomGenerator random;
        private final Map<Decision, List<ListFitter.Example>> byDecision = new LinkedHashMap<>();
        private final Map<Decision, ListFitter.Fitted> latest = new HashMap<>();
        private int count;

        Examples(Game game, Program program, long seed) {
            reader = new FeatureReader(game, program);
            random = new Xoshiro(seed, 0);
        }

        @Override
        public void observe(int observation, long at, long value) {
            reader.observe(observation, at, value);
        }

        @Override
        public boolean wantsMore() {
            return count < EXAMPLES_A_ROUND;
        }

        @Override
        public int choose(Choice choice, int[] actions, double[] values) {
            int best = 0;
            for (int i = 0; i < values.length; i++) {
                best = values[i] > values[best] ? i : best;
            }
            double top = values[best];
            Map<OfferedAction, Double> losses = new LinkedHashMap<>();
            IntStream.range(0, actions.length)
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> actions[i]))
                    .forEach(i -> losses.merge(reader.movesOf(choice).get(actions[i]), top - values[i], Math::min));
            Decision decision = reader.decisionOf(choice);
            ListFitter.Example example = new ListFitter.Example(reader.latest(decision), losses);
            if (Collections.max(losses.values()) > Noise.ROUNDING) {
                byDecision
                        .computeIfAbsent(decision, unused -> new ArrayList<>())
                        .add(example);
                count++;
            }
            if (random.nextDouble() < STRAYING) {
                return random.nextInt(actions.length);
            }
            ListFitter.Fitted fitted = latest.get(decision);
            double loss = fitted == null ? 0 : fitted.loss().applyAsDouble(example);
            return IntStream.range(0, values.length)
                    .filter(i -> top - values[i] == loss)
                    .findFirst()
                    .orElse(best);
        }

        Plan fitted(Plan written, double price) {
            return ListFitter.fitted(reader, byDecision, written, price, MOST_LINES, latest);
        }
    }
}
