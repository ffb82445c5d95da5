package fulcrum.program;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToLongFunction;

/**
 * How to take the open decisions of one moment, from what is known there. Its rule speaks of joint actions: numbers with
 * a digit for the position of each step's action, the first step's lowest.
 */
public record PolicyLookup(List<Step.Choose> steps, List<Known> known, Rule rule) {
    /** A number that the policy reads, and the ceiling past which it makes no difference. */
    public record Known(Amount amount, long ceiling) {}

    /** Is given an array that begins with the known numbers. */
    public sealed interface Rule {}

    public non-sealed interface Pure extends Rule {
        long action(long[] known);
    }

    public non-sealed interface Mixed extends Rule {
        /** The chance of a joint action that is at least {@code from} and below {@code to}. */
        double chance(long[] known, long from, long to);
    }

    /** The same program, with these policies in place of their steps. Any driver can run it. */
    public static Program follow(Program program, List<PolicyLookup> policies) {
        Follower follower = new Follower(policies, program.slots());
        List<Step> steps = follower.rewrite(program.steps());
        return new Program(steps, follower.slots, program.metrics(), program.observations(), Optional.empty());
    }

    private long actions() {
        return steps.stream().mapToLong(step -> step.legal().size()).reduce(1, Math::multiplyExact);
    }

    private static final class Follower {
        private final IdentityHashMap<Step, PolicyLookup> policies = new IdentityHashMap<>();
        private final StepBlock home = new StepBlock(new Script());
        private int slots;

        Follower(List<PolicyLookup> all, int slots) {
            all.forEach(policy -> policy.steps().forEach(step -> policies.put(step, policy)));
            this.slots = slots;
        }

        List<Step> rewrite(List<Step> steps) {
            List<Step> out = new ArrayList<>();
            for (Step step : steps) {
                PolicyLookup policy = policies.get(step);
                if (step instanceof Step.When when) {
                    out.add(new Step.When(when.condition(), rewrite(when.body())));
                } else if (step instanceof Step.Loop loop) {
                    out.add(loop.around(rewrite(loop.body())));
                } else if (policy == null) {
                    out.add(step);
                } else if (policy.steps().get(0).equals(step)) {
                    write(policy, out);
                }
            }
            return List.copyOf(out);
        }

        private void write(PolicyLookup policy, List<Step> out) {
            List<Value> inputs = inputs(policy, out);
            if (policy.rule() instanceof Pure pure && policy.steps().size() == 1) {
                out.add(new Step.Lookup(policy.steps().get(0).result(), inputs, pure::action));
                return;
            }
            Value joint = policy.rule() instanceof Pure pure
                    ? lookUp(inputs, policy.actions() - 1, pure::action, out)
                    : draw((Mixed) policy.rule(), inputs, policy.actions(), out);
            long stride = 1;
            for (Step.Choose step : policy.steps()) {
                long below = stride;
                int actions = step.legal().size();
                out.add(new Step.Lookup(step.result(), List.of(joint), taken -> taken[0] / below % actions));
                stride *= actions;
            }
        }

        private List<Value> inputs(PolicyLookup policy, List<Step> out) {
            List<Value> inputs = new ArrayList<>();
            for (Known known : policy.known()) {
                Range range = known.amount().range();
                Value whole = known.amount() instanceof Value value ? value : fresh(range);
                if (known.amount() instanceof Variable variable) {
                    out.add(new Step.Load(whole, variable));
                }
                Value capped = fresh(new Range(range.min(), known.ceiling()));
                out.add(new Step.Compute(capped, Operation.MIN, whole, Value.of(known.ceiling())));
                inputs.add(capped);
            }
            return List.copyOf(inputs);
        }

        /** Draws a joint action bit by bit, from the highest, each with its chance given those before it. */
        private Value draw(Mixed mix, List<Value> known, long actions, List<Step> out) {
            Value drawn = Value.ZERO;
            for (long bit = Long.highestOneBit(actions - 1); bit > 0; bit /= 2) {
                long half = bit;
                List<Value> inputs = new ArrayList<>(known);
                inputs.add(drawn);
                Value odds = lookUp(inputs, Step.Chance.CERTAIN, given -> oddsOfUpperHalf(mix, given, half), out);
                Value upper = fresh(Range.TRUTH);
                out.add(new Step.Chance(upper, odds));
                drawn = lookUp(List.of(drawn, upper), drawn.range().max() + half, sum -> sum[0] + sum[1] * half, out);
            }
            return drawn;
        }

        private static long oddsOfUpperHalf(Mixed mix, long[] given, long half) {
            long from = given[given.length - 1];
            double lower = mix.chance(given, from, from + half);
            double upper = mix.chance(given, from + half, from + 2 * half);
            return upper == 0 ? 0 : Math.round(Step.Chance.CERTAIN * upper / (lower + upper));
        }

        private Value lookUp(List<Value> inputs, long most, ToLongFunction<long[]> function, List<Step> out) {
            Value result = fresh(new Range(0, most));
            out.add(new Step.Lookup(result, List.copyOf(inputs), function));
            return result;
        }

        private Value fresh(Range range) {
            return new Value(home, slots++, range);
        }
    }
}
