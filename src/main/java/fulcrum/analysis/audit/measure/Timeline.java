package fulcrum.analysis.audit.measure;

import fulcrum.analysis.Effort;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Onlooker;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Metric;
import fulcrum.program.Program;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Some trials, with the characters' metrics read as each round begins and at the end. It knows only the program: a round
 * is a lap of the loop that holds most of a conflict, and a metric can be followed if it is arithmetic on variables.
 *
 * @param metrics those that could be followed, in the order of each reading
 */
public record Timeline(List<Measured> metrics, List<Trial> trials) {
    /**
     * @param readings as each round began, and then at the end
     * @param rounds of each conflict that has them
     * @param rose whether each metric ever went up, even within a round
     */
    public record Trial(List<double[]> readings, List<Integer> rounds, Set<Integer> rose, Set<Integer> fell) {
        public double last(int metric) {
            return readings.get(readings.size() - 1)[metric];
        }
    }

    private static final int SET = -1;
    private static final int ADD = -2;
    private static final int CONFLICT = -3;
    private static final int ROUND = -4;
    private static final int END = -5;
    private static final int DECLARE = -6;

    /** A story makes a program about this many times as long. */
    private static final int TOLD = 3;

    private static final int DEEPEST = 40;
    private static final int FEWEST_TRIALS = 20;

    /** Of as many trials as half of the budget pays for, up to the most. */
    static Timeline of(Scenario scenario, Matches matches, int mostTrials) {
        Budget budget = matches.budget();
        double perTrial = matches.usual().stepByStep();
        budget.require(TOLD * matches.usual().setUp() + 2 * FEWEST_TRIALS * perTrial);
        budget.charge(TOLD * matches.usual().setUp());
        int wanted = (int) Math.min(mostTrials, budget.left() / 2 / perTrial);
        budget.charge(wanted * perTrial);
        Effort effort = matches.next();
        Compiled compiled = scenario.compile(Play.TOLD);
        return compiled.program().runBy(program -> new Recorder(program, compiled.metrics(), wanted, effort).record());
    }

    /** The position of a character's metric, or -1. */
    public int indexOf(Actor character, String gauge) {
        return IntStream.range(0, metrics.size())
                .filter(i -> metrics.get(i).subject().equals(character.name())
                        && metrics.get(i).gauge().name().equals(gauge))
                .findFirst()
                .orElse(-1);
    }

    /** With other steps, and no way back to the text that would undo them. */
    private static Program bare(Program program, List<Step> steps) {
        return new Program(steps, program.slots(), program.metrics(), program.observations(), Optional.empty());
    }

    private static Step around(Step nesting, List<Step> body) {
        return nesting instanceof Step.Loop loop
                ? new Step.Loop(loop.condition(), body, loop.again(), loop.limit(), loop.endless())
                : new Step.When(((Step.When) nesting).condition(), body);
    }

    private static final class Recorder implements Onlooker {
        private final Program program;
        private final int wanted;
        private final Effort effort;
        private final Map<Integer, Step> definitions = new HashMap<>();
        private final Map<Integer, Set<Integer>> readers = new HashMap<>();
        private final Set<Step> mainLoops = Collections.newSetFromMap(new IdentityHashMap<>());
        private final List<Measured> metrics = new ArrayList<>();
        private final List<ToDoubleFunction<long[]>> formulas = new ArrayList<>();
        private final List<Trial> trials = new ArrayList<>();
        private final long[] variables;
        private Trial trial = fresh();
        private int rounds;
        private int begun;

        Recorder(Program program, List<Measured> declared, int wanted, Effort effort) {
            this.program = program;
            this.wanted = wanted;
            this.effort = effort;
            variables = new long[program.slots()];
            Step.forEach(program.steps(), step -> {
                if (step instanceof Step.Defining defining) {
                    definitions.put(defining.result().slot(), step);
                }
            });
            for (int i = 0; i < declared.size(); i++) {
                follow(declared.get(i), program.metrics().get(i));
            }
            mainLoops.addAll(MainLoops.of(program));
        }

        Timeline record() {
            List<Step> steps = new ArrayList<>(marked(program.steps()));
            steps.add(mark(END));
            Narrator.show(bare(program, steps), effort.seed(), Long.MAX_VALUE, this);
            return new Timeline(metrics, trials);
        }

        @Override
        public boolean wantsMore() {
            if (effort.watch().cancelled()) {
                throw new CancellationException();
            }
            trial = fresh();
            rounds = 0;
            return begun++ < wanted;
        }

        @Override
        public void observe(int kind, long slot, long value) {
            switch (kind) {
                case DECLARE -> variables[(int) slot] = value;
                case SET -> change((int) slot, value);
                case ADD -> change((int) slot, variables[(int) slot] + value);
                case ROUND -> {
                    rounds++;
                    read();
                }
                case CONFLICT -> endConflict();
                case END -> {
                    endConflict();
                    read();
                    trials.add(trial);
                }
                default -> {}
            }
        }

        private static Trial fresh() {
            return new Trial(new ArrayList<>(), new ArrayList<>(), new HashSet<>(), new HashSet<>());
        }

        private void change(int slot, long value) {
            if (value != variables[slot]) {
                (value > variables[slot] ? trial.rose() : trial.fell()).addAll(readers.getOrDefault(slot, Set.of()));
                variables[slot] = value;
            }
        }

        private void endConflict() {
            if (rounds > 0) {
                trial.rounds().add(rounds);
            }
            rounds = 0;
        }

        private void read() {
            double[] reading = new double[formulas.size()];
            Arrays.setAll(reading, i -> formulas.get(i).applyAsDouble(variables));
            trial.readings().add(reading);
        }

        private void follow(Measured metric, Metric declared) {
            Set<Integer> read = new HashSet<>();
            formula(declared.numerator(), read, 0).ifPresent(numerator -> {
                read.forEach(slot ->
                        readers.computeIfAbsent(slot, unused -> new HashSet<>()).add(metrics.size()));
                metrics.add(metric);
                formulas.add(now -> (double) numerator.applyAsLong(now) / declared.denominator());
            });
        }

        private Optional<ToLongFunction<long[]>> formula(Value value, Set<Integer> read, int depth) {
            if (value.isConstant()) {
                return Optional.of(now -> value.range().min());
            }
            Step step = depth < DEEPEST ? definitions.get(value.slot()) : null;
            if (step instanceof Step.Load load) {
                read.add(load.variable().slot());
                return Optional.of(now -> now[load.variable().slot()]);
            }
            // Each branch counts towards the depth, so that a formula that shares its parts cannot take for ever.
            return step instanceof Step.Compute compute
                    ? formula(compute.left(), read, depth + (compute.right().isConstant() ? 1 : 4))
                            .flatMap(left -> formula(compute.right(), read, depth + 4)
                                    .map(right -> now ->
                                            compute.operation().apply(left.applyAsLong(now), right.applyAsLong(now))))
                    : Optional.empty();
        }

        private List<Step> marked(List<Step> steps) {
            List<Step> marked = new ArrayList<>();
            for (Step step : steps) {
                if (step instanceof Step.Nesting) {
                    List<Step> body = marked(step.body());
                    if (mainLoops.contains(step)) {
                        body.add(0, mark(ROUND));
                    }
                    marked.add(around(step, body));
                } else {
                    marked.add(MainLoops.beginsConflict(step) ? mark(CONFLICT) : step);
                }
                if (step.written() instanceof Variable variable && readers.containsKey(variable.slot())) {
                    int kind = step instanceof Step.Declare ? DECLARE : step instanceof Step.Store ? SET : ADD;
                    marked.add(new Step.Observe(kind, Value.of(variable.slot()), (Value)
                            step.reads().get(0)));
                }
            }
            return marked;
        }

        private static Step mark(int kind) {
            return new Step.Observe(kind, Value.ZERO, Value.ZERO);
        }
    }
}
