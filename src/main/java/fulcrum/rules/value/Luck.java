package fulcrum.rules.value;

import fulcrum.dice.Distribution;
import fulcrum.dice.FairDice;
import fulcrum.dice.Roll;
import fulcrum.dice.Sums;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Rolls dice, and draws and shuffles items. */
public final class Luck {
    /** A pool of more dice than this is rolled a face at a time, not a die at a time. */
    private static final int FEW_DICE = 6;

    /** Where play decides which die is rolled, up to this many are rolled one by one. */
    private static final int MOST_ROLLED_SINGLY = 24;

    private static final int MOST_FACES = 1_000;

    private Luck() {}

    public static OneOf dice(Emitter out, Symbolic value) {
        if (value instanceof Num) {
            throw out.error("`roll` needs dice, such as `d6`, not a number. For several, write `roll 3 of d6`.");
        }
        return Symbolics.atom(out, value, Atom.Sort.DICE::equals, "dice");
    }

    public static Value roll(Emitter out, OneOf dice) {
        return out.script().roll(position(out, dice), distributions(dice));
    }

    /** This many rolls, as a pool. */
    public static Items pool(Emitter out, Value wanted, OneOf dice) {
        Value count = out.bounded(wanted.max(0), "a number of dice", Sequences.USUAL_LENGTH);
        List<Distribution> all = distributions(dice);
        int[] faces = all.stream()
                .flatMapToInt(Distribution::outcomes)
                .distinct()
                .map(face -> -face)
                .sorted()
                .map(face -> -face)
                .toArray();
        if (faces.length > MOST_FACES) {
            throw out.error("the dice of a pool may have at most 1,000 different results.");
        }
        Value position = position(out, dice);
        long most = count.range().max();
        List<Value> counts = most <= Math.max(FEW_DICE, faces.length)
                ? dieByDie(out, count, position, all, faces)
                : faceByFace(out, count, position, all, faces);
        return Items.of(
                IntStream.range(0, faces.length)
                        .mapToObj(i -> new Entry(counts.get(i), Num.of(faces[i])))
                        .toList(),
                true);
    }

    /** The total of this many rolls of the die at this position. */
    public static Value total(Emitter out, Value wanted, Value position, List<Distribution> dice) {
        Script script = out.script();
        Value count = out.bounded(wanted.max(0), "a number of dice", Sequences.USUAL_LENGTH);
        long most = count.range().max();
        if (position.isConstant()) {
            return script.roll(count, new Sums(dice.get((int) position.range().min()), (int) most));
        }
        long least = dice.stream().mapToLong(Distribution::min).min().orElseThrow();
        long greatest = dice.stream().mapToLong(Distribution::max).max().orElseThrow();
        Variable total = script.variable("a total", 0, Math.min(0, least * most), Math.max(0, greatest * most));
        if (most <= MOST_ROLLED_SINGLY && !out.isEnumerated()) {
            LongStream.range(0, most)
                    .forEach(i -> script.when(count.above(i), () -> total.add(script.roll(position, dice))));
        } else {
            IntStream.range(0, dice.size())
                    .forEach(i -> script.when(
                            position.is(i), () -> total.set(script.roll(count, new Sums(dice.get(i), (int) most)))));
        }
        return total.now();
    }

    /** A position from 0, below this count, each as likely. It is 0 if the count is. */
    public static Value positionBelow(Emitter out, Value count) {
        Value bounded = out.bounded(count, "the items to choose from", MOST_FACES);
        if (bounded.isConstant()) {
            return out.script()
                    .roll(Distribution.die((int) Math.max(1, bounded.range().min())))
                    .minus(1);
        }
        List<Distribution> dice = new FairDice((int) Math.max(1, bounded.range().max()));
        return out.script().roll(bounded.minus(1).max(0), dice).minus(1);
    }

    /** One of its items, each as likely, or none. */
    public static Symbolic random(Emitter out, Symbolic collection) {
        Value count = Sequences.count(out, collection);
        if (count.isAlways(0)) {
            return OneOf.NONE;
        }
        Value position = positionBelow(out, count);
        Symbolic item = collection instanceof Span span
                ? Num.of(span.from().plus(position))
                : Sequences.at(out, Sequences.items(out, collection), position);
        return Merge.either(out, count.above(0), item, OneOf.NONE);
    }

    /** The Fisher-Yates shuffle, from the inside out. Gaps are shuffled too, which leaves the items' order as random. */
    public static Items shuffled(Emitter out, Items items) {
        return shuffled(out, items, count -> positionBelow(out, Value.of(count)));
    }

    /** @param positions gives a position below each count, from 1 up */
    public static Items shuffled(Emitter out, Items items, IntFunction<Value> positions) {
        List<Entry> order = new ArrayList<>();
        for (Entry entry : Sequences.singly(out, items).entries()) {
            Value place = positions.apply(order.size() + 1);
            Entry displaced = entry;
            for (int i = 0; i < order.size(); i++) {
                Flag here = place.is(i);
                displaced = Merge.either(out, here, order.get(i), displaced);
                order.set(i, Merge.either(out, here, entry, order.get(i)));
            }
            order.add(displaced);
        }
        return new Items(order, false);
    }

    public static List<Distribution> distributions(OneOf dice) {
        return dice.possible().stream()
                .map(atom -> atom.roll().map(Roll::distribution).orElseThrow())
                .toList();
    }

    /** Its position among the dice that it can be. */
    public static Value position(Emitter out, OneOf dice) {
        return dice.choose(
                out.script(),
                IntStream.range(0, dice.possible().size()).mapToObj(Value::of).toList());
    }

    private static List<Value> dieByDie(
            Emitter out, Value count, Value position, List<Distribution> dice, int[] faces) {
        Script script = out.script();
        long most = count.range().max();
        List<Variable> counts = Arrays.stream(faces)
                .mapToObj(face -> script.variable("dice", 0, 0, most))
                .toList();
        for (int die = 0; die < most; die++) {
            script.when(count.above(die), () -> {
                Value face = script.roll(position, dice);
                IntStream.range(0, faces.length)
                        .forEach(i -> counts.get(i).add(face.is(faces[i]).count()));
            });
        }
        return counts.stream().map(Variable::now).toList();
    }

    /** Of the dice that show no higher face, each shows this one with the same chance. */
    private static List<Value> faceByFace(
            Emitter out, Value count, Value position, List<Distribution> dice, int[] faces) {
        List<Value> counts = new ArrayList<>();
        Value left = count;
        for (int face : faces) {
            List<Distribution> shows = dice.stream()
                    .map(die -> face <= die.min() ? 1 : die.chance(face) / die.chanceThat(other -> other <= face))
                    .map(chance -> Distribution.of(0, 1 - chance, chance))
                    .toList();
            // Copied, since exact drivers merge states only once the latest roll itself is no longer read.
            Variable showing = out.script()
                    .variable(
                            "dice",
                            face == faces[faces.length - 1] ? left : total(out, left, position, shows),
                            0,
                            count.range().max());
            counts.add(showing.now());
            left = left.minus(showing).max(0);
        }
        return counts;
    }
}
