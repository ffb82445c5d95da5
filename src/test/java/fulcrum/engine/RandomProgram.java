package fulcrum.engine;

import fulcrum.dice.Distribution;
import fulcrum.program.Amount;
import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Writes nonsense rules from a seed. */
final class RandomProgram implements Rules {
    static final List<Distribution> DICE =
            List.of(Distribution.die(6), Distribution.of(-2, 0.1, 0.2, 0, 0.3, 0.4), Distribution.die(4));

    private static final Choice CHOICE = new Choice("ann", "act", List.of("wait", "go"), List.of("go"));

    private final Script script;
    private final boolean luckInside;
    private final boolean inferred;
    private final Map<Variable, Range> ranges = new HashMap<>();
    private Random random;
    private final List<Value> luck = new ArrayList<>();
    private final List<Variable> variables = new ArrayList<>();

    private RandomProgram(long seed, boolean luckInside, boolean inferred) {
        this.luckInside = luckInside;
        this.inferred = inferred;
        script = inferred ? Script.draft(false) : new Script();
        random = new Random(seed);
    }

    /**
     * All its luck is rolled first, so an oracle can try every combination. The first observation pairs the dice that
     * were rolled with a checksum of every variable at the end.
     */
    static Program write(long seed, List<Distribution> dice, boolean checksum) {
        return new RandomProgram(seed, false, false).write(dice, checksum);
    }

    /**
     * With rolls, chances and decisions anywhere, inside loops too.
     *
     * @param inferred whether it is a draft, whose variables promise no range; the rules are the same either way
     */
    static Program withLuckInside(long seed, boolean inferred) {
        return new RandomProgram(seed, true, inferred).write(DICE.subList(2, 3), false);
    }

    static long code(long first, long second, long third) {
        return first * 100 + second * 10 + third;
    }

    @Override
    public Script script() {
        return script;
    }

    private Program write(List<Distribution> dice, boolean checksum) {
        dice.forEach(die -> luck.add(roll(die)));
        for (int i = 0; i < 5; i++) {
            declare();
        }
        block(0);
        Value sum = Value.ZERO;
        for (Variable variable : variables) {
            script.measure("v" + variable.slot(), variable.times(3).minus(variables.get(0)), 2);
            sum = sum.times(37).plus(variable);
        }
        if (checksum) {
            script.measure("checksum", sum, 1);
            observe(
                    "checksum",
                    luck.get(0).times(100).plus(luck.get(1).times(10)).plus(luck.get(2)),
                    sum);
        }
        return script.finish();
    }

    private void declare() {
        int min = random.nextInt(3) == 0 ? -random.nextInt(6) : 0;
        int max = min + 1 + random.nextInt(luckInside ? 4 : 25);
        Value initial = number(1).max(min).min(max);
        Variable variable = inferred ? script.inferred("v", initial) : variable("v", initial, min, max);
        ranges.put(variable, new Range(min, max));
        variables.add(variable);
    }

    private void block(int depth) {
        int outer = variables.size();
        for (int steps = 1 + random.nextInt(depth == 0 ? 10 : 6); steps > 0; steps--) {
            step(depth);
        }
        variables.subList(depth == 0 ? 5 : outer, variables.size()).clear();
    }

    private void step(int depth) {
        Variable variable = variables.get(random.nextInt(variables.size()));
        long min = ranges.get(variable).min();
        long max = ranges.get(variable).max();
        switch (random.nextInt(depth < 3 ? 9 : 5)) {
            case 0 -> variable.set(number(2).max(min).min(max));
            case 1 ->
                variable.add(number(2)
                        .max(Value.of(min).minus(variable))
                        .min(Value.of(max).minus(variable)));
            case 2 -> when(variable.above(min), () -> variable.subtract(1));
            case 3 -> variable.subtract(number(1).max(0).min(variable.minus(min)));
            case 4 -> declare();
            case 5, 6 -> when(flag(), apart(() -> block(depth + 1)), apart(() -> block(depth + 2)));
            case 7 ->
                apart(() -> repeatWhile(random.nextBoolean() ? 3 : 65, this::flag, () -> block(depth + 2)))
                        .run();
            default -> repeat(1 + random.nextInt(3), lap -> block(depth + 1));
        }
    }

    /** With random numbers of its own, so that the rest is the same whether or not this folds away. */
    private Runnable apart(Runnable writing) {
        Random own = new Random(random.nextLong());
        return () -> {
            Random outer = random;
            random = own;
            writing.run();
            random = outer;
        };
    }

    private Flag flag() {
        Value a = number(1);
        Value b = number(1);
        return switch (random.nextInt(6)) {
            case 0 -> a.is(b);
            case 1 -> a.below(b);
            case 2 -> a.atLeast(b);
            case 3 -> a.above(b).and(number(0).atMost(3));
            case 4 -> a.is(b).or(number(0).is(1));
            default -> a.is(2).then(b.above(0), a.is(b).not());
        };
    }

    private Value luckOrChoice() {
        Value known = variables.get(random.nextInt(variables.size())).now();
        Flag legal = known.above(0);
        return switch (random.nextInt(4)) {
            case 0 -> roll(DICE.get(1));
            case 1 -> roll(known.max(0).min(1), List.of(Distribution.die(2), Distribution.die(3)));
            case 2 -> chance(known.max(0).min(4).times(Step.Chance.CERTAIN / 4)).count();
            default -> choose(CHOICE, List.of(Flag.YES, legal), legal.count(), Value.ZERO);
        };
    }

    private Value number(int depth) {
        if (depth == 0 && luckInside && !variables.isEmpty() && random.nextInt(8) == 0) {
            return luckOrChoice();
        } else if (depth == 0) {
            int kind = random.nextInt(5);
            List<? extends Amount> from = kind < 2 || variables.isEmpty() ? luck : variables;
            int position = random.nextInt(from.size());
            return kind == 4
                    ? Value.of(random.nextInt(13) - 4)
                    : from.get(position).now();
        }
        Value a = number(depth - 1);
        Value b = number(random.nextInt(depth));
        return switch (random.nextInt(10)) {
            case 0 -> a.plus(b);
            case 1 -> a.minus(b);
            case 2 -> a.times(b);
            case 3 -> a.dividedBy(b);
            case 4 -> a.dividedBy(1 + random.nextInt(7));
            case 5 -> a.min(b);
            case 6 -> a.max(b);
            case 7 -> a.below(b).then(b, number(0));
            case 8 -> lookup(List.of(a, b), new Range(-3, 3), in -> Math.floorMod(in[0] * 5 + in[1], 7) - 3);
            default -> a;
        };
    }
}
