package fulcrum.engine.narrate;

import fulcrum.dice.Distribution;
import fulcrum.dice.Xoshiro;
import fulcrum.program.Phrase;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Step;
import fulcrum.program.TrialFailure;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Plays one trial step by step: the slow, obvious reading of a program. */
final class Playthrough {
    /** Loops within loops could otherwise last for days, with none of them past its own limit. */
    private static final long MOST_STEPS = 200_000_000;

    private static final long MANY_LAPS = 100;

    private final Program program;
    private final boolean aloud;
    private final Onlooker onlooker;
    private final long[] slots;
    private final long[] least;
    private final long[] most;
    private final List<Story.Line> lines = new ArrayList<>();
    private long played;
    private long playedBefore;
    private long mostSteps = MOST_STEPS;

    Playthrough(Program program, boolean aloud) {
        this(program, aloud, Onlooker.NOBODY);
    }

    Playthrough(Program program, boolean aloud, Onlooker onlooker) {
        this.onlooker = onlooker;
        this.program = program;
        this.aloud = aloud;
        this.slots = new long[program.slots()];
        this.least = new long[slots.length];
        this.most = new long[slots.length];
    }

    void play(Xoshiro luck) {
        Arrays.fill(least, Long.MAX_VALUE);
        Arrays.fill(most, Long.MIN_VALUE);
        lines.clear();
        playedBefore = played;
        play(program.steps(), luck);
    }

    /** Makes it give a trial up sooner than the limit would. */
    void limitSteps(long most) {
        mostSteps = most;
    }

    /** In all its trials. */
    long steps() {
        return played;
    }

    /** What the variable held in the latest trial, if that declared it. */
    Optional<Range> held(Variable variable) {
        int slot = variable.slot();
        return least[slot] > most[slot] ? Optional.empty() : Optional.of(new Range(least[slot], most[slot]));
    }

    Story story() {
        List<Double> metrics = program.metrics().stream()
                .map(metric -> (double) read(metric.numerator()) / metric.denominator())
                .toList();
        return new Story(List.copyOf(lines), metrics);
    }

    long read(Value value) {
        return value.isConstant() ? value.range().min() : slots[value.slot()];
    }

    private void play(List<Step> steps, Xoshiro luck) {
        played += steps.size();
        for (Step step : steps) {
            // Tests for a record are far quicker than tests for an interface, so the commonest steps come first.
            if (step instanceof Step.Compute compute) {
                define(compute.result(), compute.operation().apply(read(compute.left()), read(compute.right())));
            } else if (step instanceof Step.Load load) {
                define(load.result(), slots[load.variable().slot()]);
            } else if (step instanceof Step.Select select) {
                define(select.result(), read(read(select.condition()) != 0 ? select.ifTrue() : select.ifFalse()));
            } else if (step instanceof Step.Declare declare) {
                write(declare.variable(), read(declare.initial()));
            } else if (step instanceof Step.Store store) {
                write(store.variable(), read(store.value()));
            } else if (step instanceof Step.Increase increase) {
                write(increase.variable(), slots[increase.variable().slot()] + read(increase.amount()));
            } else if (step instanceof Step.When when) {
                if (read(when.condition()) != 0) {
                    play(when.body(), luck);
                }
            } else if (step instanceof Step.Loop loop) {
                boolean again = read(loop.condition()) != 0;
                for (long laps = 0; again && loop.allowsMoreThan(laps); laps++) {
                    play(loop.body(), luck);
                    if (played - playedBefore > mostSteps && laps >= MANY_LAPS) {
                        throw new TrialFailure(
                                loop.mayStop()
                                        ? loop.endless()
                                        : "One trial of this scenario takes more than the limit of 200,000,000 steps. Use shorter loops.");
                    }
                    again = read(loop.again()) != 0;
                }
            } else if (step instanceof Step.Say say && aloud) {
                lines.add(new Story.Line(say.heading(), sentence(say, luck.fork()), say.place()));
            } else if (step instanceof Step.Observe observe) {
                onlooker.observe(observe.observation(), read(observe.at()), read(observe.value()));
            } else if (step instanceof Step.Defining defining) {
                define(defining.result(), workOut(defining, luck));
            } else if (step instanceof Step.Stop stop) {
                throw stop.failure(read(stop.needed()));
            }
        }
    }

    private long workOut(Step.Defining step, Xoshiro luck) {
        if (step instanceof Step.Roll roll) {
            return roll(roll.dice().get((int) read(roll.which())), luck.nextDouble());
        } else if (step instanceof Step.Chance chance) {
            return luck.nextDouble() * Step.Chance.CERTAIN < read(chance.odds()) ? 1 : 0;
        } else if (step instanceof Step.Lookup lookup) {
            return lookup.function()
                    .applyAsLong(lookup.inputs().stream().mapToLong(this::read).toArray());
        }
        Step.Choose choose = (Step.Choose) step;
        int written = (int) read(choose.asWritten());
        if (read(choose.legal().get(written)) == 0) {
            throw new IllegalStateException("The written action is not legal in " + choose.choice());
        }
        return onlooker.choose(
                choose.choice(), action -> read(choose.legal().get(action)) != 0, written, (int) read(choose.line()));
    }

    private static long roll(Distribution die, double luck) {
        int outcome = die.min();
        for (double left = luck - die.chance(outcome); left >= 0 && outcome < die.max(); left -= die.chance(outcome)) {
            outcome++;
        }
        return outcome;
    }

    private void define(Value value, long number) {
        if (!value.range().contains(number)) {
            throw new IllegalStateException("The rules promised a number in " + value.range() + ", but made " + number);
        }
        slots[value.slot()] = number;
    }

    private void write(Variable variable, long number) {
        int slot = variable.slot();
        slots[slot] = variable.checked(number);
        least[slot] = Math.min(least[slot], number);
        most[slot] = Math.max(most[slot], number);
    }

    private String sentence(Step.Say say, Xoshiro spare) {
        StringBuilder sentence = new StringBuilder();
        int from = 0;
        for (Phrase phrase : say.phrases()) {
            int gap = say.template().indexOf("{}", from);
            sentence.append(say.template(), from, gap)
                    .append(phrase.words()
                            .apply(
                                    phrase.values().stream()
                                            .mapToLong(this::read)
                                            .toArray(),
                                    spare));
            from = gap + "{}".length();
        }
        return sentence.append(say.template().substring(from)).toString();
    }
}
