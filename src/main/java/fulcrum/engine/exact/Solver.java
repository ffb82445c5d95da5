package fulcrum.engine.exact;

import fulcrum.dice.Progress;
import fulcrum.input.Refusal;
import fulcrum.program.Amount;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.program.Step;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;

/** Finds perfect play: the best action at each open decision, knowing only what has been rolled by then. */
public final class Solver {
    /**
     * What is played for. Characters in neither set keep to their written strategies.
     *
     * @param metric its position in the program
     * @param divisor the position of a metric that is never negative, if the aim is the ratio of the two means
     */
    public record Contest(int metric, OptionalInt divisor, Set<String> maximisers, Set<String> minimisers) {
        public Contest(int metric, Set<String> maximisers, Set<String> minimisers) {
            this(metric, OptionalInt.empty(), maximisers, minimisers);
        }

        /** 1 if this character wants the metric high, -1 if low, else 0. */
        int wish(Choice choice) {
            return maximisers.contains(choice.who()) ? 1 : minimisers.contains(choice.who()) ? -1 : 0;
        }

        /** Whether both sides decide here at once. */
        boolean opposes(MergePoint point) {
            List<Step.Choose> parts = point.instruction.choice().parts;
            return parts.stream()
                    .anyMatch(part -> wish(part.choice()) != wish(parts.get(0).choice()));
        }

        /** The metric, less so many times the divisor. */
        WeightedSum aim(List<WeightedSum> metrics, double ratio) {
            return divisor.isEmpty()
                    ? metrics.get(metric)
                    : metrics.get(metric).plus(-ratio, metrics.get(divisor.getAsInt()));
        }

        Contest without(Set<String> characters) {
            Set<String> high = new HashSet<>(maximisers);
            Set<String> low = new HashSet<>(minimisers);
            high.removeAll(characters);
            low.removeAll(characters);
            return new Contest(metric, divisor, high, low);
        }
    }

    private static final double SAME_RATIO = 1e-10;
    private static final int MOST_ROUNDS = 50;

    private Solver() {}

    /** On this thread alone. */
    public static Solution solve(Program written, Contest contest, Progress progress) {
        return solve(written, contest, 1, progress);
    }

    /**
     * @throws TooManyStates if it is too large
     * @throws java.util.concurrent.CancellationException if it is cancelled
     */
    public static Solution solve(Program written, Contest contest, int threads, Progress progress) {
        requireSecretsKept(written, contest);
        return written.runBy(program -> TooManyStates.guarding(() -> Counters.leftOut(
                LateDeclarations.of(program),
                version -> compile(version, contest),
                (code, guessed) -> solve(new Explorer(code, threads, progress), guessed, contest, progress))));
    }

    private static Code compile(Program program, Contest contest) {
        List<WeightedSum> metrics = WeightedSum.ofMetrics(program);
        Predicate<Choice> open = choice -> contest.wish(choice) != 0;
        List<Amount> whole = contest.aim(metrics, 1).valuedAtTheEnd(program);
        return new Code(program, metrics, new Relevance(program, metrics, open, whole, false), open, false);
    }

    private static Solution solve(Explorer explorer, boolean guessed, Contest contest, Progress progress) {
        SortedGraph sorted = Reachability.exploreAll(explorer, guessed, progress);
        requireFewMatrixGames(explorer, contest);
        GameGraph game = new GameGraph(explorer, sorted, progress);
        OnceTask<Boolean> overruns = new OnceTask<>(() -> FarLimits.mayBeReached(explorer, sorted, progress));
        DoubleFunction<Solution> against = ratio -> {
            WeightedSum aim = contest.aim(explorer.code.metrics, ratio);
            OnceTask<ValueIteration> values = game.begin(() -> game.values(aim, contest));
            if (overruns.await()) {
                game.abandon();
                throw FarLimits.reached();
            }
            return new Solution(game, aim, contest, values.await());
        };
        return contest.divisor().isEmpty() ? against.apply(0) : bestRatio(contest, against);
    }

    /** The written action of an open decision is part of the state, where the solver would see it. */
    private static void requireSecretsKept(Program program, Contest contest) {
        Step.forEach(program.steps(), step -> {
            if (step instanceof Step.Choose choose
                    && choose.secret() != Step.Choose.IN_THE_OPEN
                    && contest.wish(choose.choice()) == 0) {
                throw new Refusal(choose.choice().who() + " decides in secret and is on neither side of the solution."
                        + " Give it a strategy other than `optimal`.");
            }
        });
    }

    private static void requireFewMatrixGames(Explorer explorer, Contest contest) {
        long games = explorer.decisions().stream()
                .filter(table -> contest.opposes(table.point))
                .mapToLong(StateTable::size)
                .sum();
        if (games > TooManyStates.MOST_MATRIX_GAMES) {
            throw TooManyStates.ofSecrets();
        }
    }

    /** Dinkelbach's method: plays for {@code metric - ratio * divisor}, until that play gives the same ratio. */
    private static Solution bestRatio(Contest contest, DoubleFunction<Solution> against) {
        double ratio = 0;
        Solution best = against.apply(ratio);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double count = best.divisorIn(best.expectations());
            double reached = best.expectations().mean(contest.metric()) / count;
            if (count <= 0 || Math.abs(reached - ratio) <= SAME_RATIO * Math.max(1, Math.abs(ratio))) {
                return best;
            }
            ratio = reached;
            Solution next = against.apply(ratio);
            if (next.divisorIn(next.expectations()) <= 0) {
                return best;
            }
            best = next;
        }
        throw new Refusal("Perfect play does not settle for this metric, which some trials lack. Play for another.");
    }
}
