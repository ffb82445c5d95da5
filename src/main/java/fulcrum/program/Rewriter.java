package fulcrum.program;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Writes steps again in another script, so that whatever has become known folds away. Passes override its parts. */
class Rewriter {
    final Script script;
    private final IdentityHashMap<Amount, Amount> copies = new IdentityHashMap<>();

    Rewriter(Script script) {
        this.script = script;
    }

    final Program rewrite(Program program) {
        program.observations().forEach(script::observation);
        rewrite(program.steps());
        program.metrics()
                .forEach(metric -> script.measure(metric.name(), copy(metric.numerator()), metric.denominator()));
        return script.finish();
    }

    final void rewrite(List<Step> steps) {
        for (Step step : steps) {
            if (keeps(step)) {
                rewrite(step);
            }
        }
    }

    final void replace(Amount original, Amount copy) {
        copies.put(original, copy);
    }

    final Value copy(Amount amount) {
        return amount.slot() < 0
                ? (Value) amount
                : copies.getOrDefault(amount, amount).now();
    }

    boolean keeps(Step step) {
        return true;
    }

    Range rangeOf(Variable variable) {
        return variable.range();
    }

    /** The value that this step is to put in its variable. */
    Value toStore(Step step, Variable variable, Value value) {
        return value;
    }

    void increase(Step.Increase step, Variable copy, Value amount) {
        copy.add(amount);
    }

    Value compute(Operation operation, Value left, Value right) {
        return left.combine(operation, right);
    }

    void loop(Step.Loop loop) {
        script.loop(loop.limit(), loop.endless(), copy(loop.condition()), () -> {
            rewrite(loop.body());
            return copy(loop.again());
        });
    }

    void rewrite(Step step) {
        if (step instanceof Step.Defining defining) {
            replace(defining.result(), define(defining));
        } else if (step instanceof Step.Declare declare) {
            Variable variable = declare.variable();
            Value initial = toStore(step, variable, copy(declare.initial()));
            replace(variable, script.declare(variable.name(), initial, rangeOf(variable), variable.isInferred()));
        } else if (step instanceof Step.Store store) {
            variable(store.variable()).set(toStore(step, store.variable(), copy(store.value())));
        } else if (step instanceof Step.Increase add) {
            increase(add, variable(add.variable()), copy(add.amount()));
        } else if (step instanceof Step.When when) {
            script.branch(copy(when.condition()), () -> rewrite(when.body()));
        } else if (step instanceof Step.Loop loop) {
            loop(loop);
        } else if (step instanceof Step.Observe observe) {
            script.add(new Step.Observe(observe.observation(), copy(observe.at()), copy(observe.value())));
        } else if (step instanceof Step.Say say) {
            List<Phrase> phrases = say.phrases().stream()
                    .map(phrase -> new Phrase(copies(phrase.values()), phrase.words()))
                    .toList();
            script.add(new Step.Say(say.heading(), say.template(), phrases, say.place()));
        } else if (step instanceof Step.Overflow overflow) {
            script.add(new Step.Overflow(copy(overflow.number()), overflow.message()));
        } else {
            script.add(
                    step instanceof Step.Exceed exceed ? new Step.Exceed(exceed.bound(), copy(exceed.needed())) : step);
        }
    }

    private Value define(Step.Defining step) {
        if (step instanceof Step.Compute compute) {
            return compute(compute.operation(), copy(compute.left()), copy(compute.right()))
                    .narrowed(step.result().range());
        } else if (step instanceof Step.Load load) {
            return copy(load.variable());
        } else if (step instanceof Step.Select select) {
            return copy(select.condition()).select(copy(select.ifTrue()), copy(select.ifFalse()));
        } else if (step instanceof Step.Lookup lookup) {
            return script.lookup(copies(lookup.inputs()), step.result().range(), lookup.function());
        } else if (step instanceof Step.Roll roll) {
            return script.roll(copy(roll.which()), roll.dice());
        } else if (step instanceof Step.Chance chance) {
            return script.chance(copy(chance.odds())).count();
        }
        Step.Choose choose = (Step.Choose) step;
        List<Flag> legal = copies(choose.legal()).stream().map(Flag::new).toList();
        Ballot.Open ballot = new Ballot.Open(choose.choice(), legal, copy(choose.asWritten()), copy(choose.line()));
        return script.choose(List.of(ballot), choose.secret()).get(0);
    }

    private List<Value> copies(List<Value> values) {
        return values.stream().map(this::copy).toList();
    }

    final boolean hasCopy(Variable original) {
        return copies.containsKey(original);
    }

    final Variable variable(Variable original) {
        return (Variable) Objects.requireNonNull(copies.get(original));
    }
}
