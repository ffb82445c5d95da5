package fulcrum.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** What to do at an open decision: a function from what is known there to the position of an action. */
public record PolicyLookup(List<Known> known, ToLongFunction<long[]> action) {
    /** A number that the advice reads, and the ceiling past which it makes no difference. */
    public record Known(Amount amount, long ceiling) {}

    /** The same program, with each decision that has advice taken by it. Any driver can run it. */
    public static Program follow(Program program, Function<Step.Choose, @Nullable PolicyLookup> advisor) {
        Follower rewriter = new Follower(advisor, program.slots());
        List<Step> steps = rewriter.rewrite(program.steps());
        return new Program(steps, rewriter.slots, program.metrics(), program.observations(), Optional.empty());
    }

    private static final class Follower {
        private final Function<Step.Choose, @Nullable PolicyLookup> advisor;
        private final Block home = new Block(new Script());
        private int slots;

        Follower(Function<Step.Choose, @Nullable PolicyLookup> advisor, int slots) {
            this.advisor = advisor;
            this.slots = slots;
        }

        List<Step> rewrite(List<Step> steps) {
            List<Step> out = new ArrayList<>();
            for (Step step : steps) {
                if (step instanceof Step.When when) {
                    out.add(new Step.When(when.condition(), rewrite(when.body())));
                } else if (step instanceof Step.Loop loop) {
                    out.add(loop.around(rewrite(loop.body())));
                } else {
                    out.add(step instanceof Step.Choose choose ? advised(choose, out) : step);
                }
            }
            return List.copyOf(out);
        }

        private Step advised(Step.Choose choose, List<Step> before) {
            PolicyLookup advice = advisor.apply(choose);
            if (advice == null) {
                return choose;
            }
            List<Value> inputs = new ArrayList<>();
            for (Known known : advice.known()) {
                Range range = known.amount().range();
                Value whole = known.amount() instanceof Value value ? value : new Value(home, slots++, range);
                if (known.amount() instanceof Variable variable) {
                    before.add(new Step.Load(whole, variable));
                }
                Value capped = new Value(home, slots++, new Range(range.min(), known.ceiling()));
                before.add(new Step.Compute(capped, Operation.MIN, whole, Value.of(known.ceiling())));
                inputs.add(capped);
            }
            return new Step.Lookup(choose.result(), List.copyOf(inputs), advice.action());
        }
    }
}
