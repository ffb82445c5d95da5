package fulcrum.rules.value;

import fulcrum.program.Flag;
import fulcrum.program.Range;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;

/** One of a few atoms. Where play decides which, the program holds its id. */
public final class OneOf implements Symbolic {
    public static final OneOf NONE = of(Atom.NONE);

    /** So that equal tables, wherever they are read, become gates only once. */
    private record Table(long first, List<Long> answers) implements ToLongFunction<long[]> {
        @Override
        public long applyAsLong(long[] inputs) {
            return answers.get((int) Math.max(0, Math.min(answers.size() - 1, inputs[0] - first)));
        }
    }

    private final Value id;
    private final List<Atom> possible;
    private final Map<Atom, Flag> tests = new HashMap<>();

    private OneOf(Value id, List<Atom> possible) {
        this.id = id;
        this.possible = possible;
    }

    public static OneOf of(Atom atom) {
        return new OneOf(Value.of(atom.id()), List.of(atom));
    }

    /** In a trial where the id is that of none of these, the result must not be used. */
    public static OneOf of(Value id, Collection<Atom> atoms) {
        List<Atom> possible = atoms.stream()
                .filter(atom -> id.range().contains(atom.id()))
                .distinct()
                .sorted()
                .toList();
        return possible.size() > 1
                ? new OneOf(id, possible)
                : of(possible.isEmpty() ? atoms.iterator().next() : possible.get(0));
    }

    /** The constant at this position of a table that starts at {@code first}. */
    static Value lookUp(Script script, Value position, long first, List<Long> answers) {
        return script.lookup(
                List.of(position),
                new Range(Collections.min(answers), Collections.max(answers)),
                new Table(first, answers));
    }

    public Value id() {
        return id;
    }

    /** In the order of their ids. */
    public List<Atom> possible() {
        return possible;
    }

    /** The first that it can be, other than none if there is another. */
    public Atom sample() {
        return possible.get(possible.size() > 1 && possible.get(0).equals(Atom.NONE) ? 1 : 0);
    }

    public Flag is(Atom atom) {
        if (possible.size() == 1 || Collections.binarySearch(possible, atom) < 0) {
            return Flag.of(possible.size() == 1 && possible.get(0).equals(atom));
        }
        Flag known = tests.get(atom);
        if (known == null || !known.isInScope()) {
            known = id.is(atom.id());
            tests.put(atom, known);
        }
        return known;
    }

    /** Whether it is an atom that passes the test. */
    public Flag is(Script script, Predicate<Atom> test) {
        return choose(
                        script,
                        possible.stream()
                                .map(atom -> Value.of(test.test(atom) ? 1 : 0))
                                .toList())
                .above(0);
    }

    /** The same, for use only in trials where it passes the test. At least one of its atoms must. */
    public OneOf assuming(Predicate<Atom> test) {
        return possible.stream().allMatch(test)
                ? this
                : of(id, possible.stream().filter(test).toList());
    }

    /** The number that stands at its atom's position in {@link #possible}. */
    public Value choose(Script script, List<Value> numbers) {
        if (numbers.size() > 2 && numbers.stream().allMatch(Value::isConstant)) {
            List<Long> answers = new ArrayList<>();
            long first = possible.get(0).id();
            for (int i = 0; i < numbers.size(); i++) {
                while (answers.size() <= possible.get(i).id() - first) {
                    answers.add(numbers.get(i).range().min());
                }
            }
            return lookUp(script, id, first, answers);
        }
        Value chosen = numbers.get(numbers.size() - 1);
        for (int i = numbers.size() - 2; i >= 0; i--) {
            chosen = is(possible.get(i)).then(numbers.get(i), chosen);
        }
        return chosen;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public OneOf map(UnaryOperator<Value> replacement) {
        Value replaced = possible.size() == 1 ? id : replacement.apply(id);
        return replaced == id ? this : of(replaced, possible);
    }

    @Override
    public String noun() {
        return sample().noun();
    }
}
