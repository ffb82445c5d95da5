package fulcrum.rules.value;

import fulcrum.language.Expr.Operator;
import fulcrum.language.SourceError;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.scenario.Words;
import fulcrum.strategy.Quantity;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What any value can be asked: whether it holds, whether it equals another, and for the kind that is needed. */
public final class Symbolics {
    private Symbolics() {}

    /** Any number but 0 holds, as does anything else but none and an empty list. */
    public static Flag holds(Emitter out, Symbolic value) {
        if (value instanceof Num number) {
            return number.truth()
                    ? number.whole().orElseThrow().above(0)
                    : out.calculator().holds(number.quantity());
        } else if (value instanceof OneOf atom) {
            if (atom.sample().sort() == Atom.Sort.DICE) {
                throw needs(out, "a condition", value);
            }
            return atom.is(Atom.NONE).not();
        } else if (value instanceof Either either) {
            return either.isMain().above(0).then(holds(out, either.main()), holds(out, either.otherwise()));
        }
        return Sequences.count(out, value).above(0);
    }

    public static Flag equal(Emitter out, Symbolic left, Symbolic right) {
        if (left instanceof Either either) {
            return either.isMain()
                    .above(0)
                    .then(equal(out, either.main(), right), equal(out, either.otherwise(), right));
        } else if (right instanceof Either) {
            return equal(out, right, left);
        } else if (left instanceof Num a && right instanceof Num b) {
            return out.calculator().compare(Operator.EQUAL, a.quantity(), b.quantity());
        } else if (left instanceof OneOf a && right instanceof OneOf b) {
            return equalAtoms(out, a, b);
        } else if (left instanceof OneOf || right instanceof OneOf) {
            Symbolic atom = left instanceof OneOf ? left : right;
            if (((OneOf) atom).sample().sort() == Atom.Sort.DICE) {
                throw needs(out, "a number", atom);
            }
            return Flag.NO;
        } else if (left instanceof Num || right instanceof Num) {
            throw needs(out, "a number", left instanceof Num ? right : left);
        }
        return Sequences.equal(out, Sequences.items(out, left), Sequences.items(out, right));
    }

    public static Quantity number(Emitter out, Symbolic value) {
        if (definite(out, value, "a number") instanceof Num number) {
            return number.quantity();
        }
        throw needs(out, "a number", value);
    }

    /** @param what as a message names it: "a number of dice" */
    public static Value whole(Emitter out, Symbolic value, String what) {
        return new Num(number(out, value), false)
                .whole()
                .orElseThrow(
                        () -> out.error(
                                what
                                        + " must be whole, and this can be a fraction. Round it, with `floor(...)`, `ceil(...)` or `round(...)`."));
    }

    /** One of this sort. A trial in which it is none fails. */
    public static OneOf atom(Emitter out, Symbolic value, Predicate<Atom.Sort> sorts, String wanted) {
        if (!(value instanceof OneOf atom)
                || (atom.possible().stream().noneMatch(one -> sorts.test(one.sort())) && !isNone(atom))) {
            throw needs(out, wanted, value);
        }
        for (Atom other : atom.possible()) {
            if (!sorts.test(other.sort())) {
                out.failIf(atom.is(other), isInPlaceOf(other, wanted));
            }
        }
        return atom.assuming(one -> sorts.test(one.sort()));
    }

    /** The number, list or pool. A trial in which it is none fails. */
    public static Symbolic definite(Emitter out, Symbolic value, String wanted) {
        if (value instanceof Either either) {
            out.failIf(
                    either.isMain().is(0),
                    isInPlaceOf(either.otherwise().possible().get(0), wanted));
            return either.main();
        }
        out.failIf(Flag.of(isNone(value)), isInPlaceOf(Atom.NONE, wanted));
        return value;
    }

    public static boolean isNone(Symbolic value) {
        return value instanceof OneOf atom && atom.is(Atom.NONE).isCertain();
    }

    public static SourceError needs(Emitter out, String wanted, Symbolic found) {
        String mend = "";
        if (found instanceof OneOf atom && atom.sample().sort() == Atom.Sort.DICE) {
            mend = " Dice give a number only when they are rolled: write `roll` before them.";
        } else if (found instanceof Items && wanted.equals("a number")) {
            mend = " Add it up with `sum(...)`, or take its `count(...)`, `max(...)` or `first(...)`.";
        }
        return out.error("this needs " + wanted + ", not " + found.noun() + "." + mend);
    }

    static Optional<Symbolic> mainOf(Symbolic value) {
        return value instanceof OneOf
                ? Optional.empty()
                : Optional.of(value instanceof Either either ? either.main() : value);
    }

    static Optional<OneOf> atomOf(Symbolic value) {
        return Optional.ofNullable(
                value instanceof Either either ? either.otherwise() : value instanceof OneOf atom ? atom : null);
    }

    private static String isInPlaceOf(Atom found, String wanted) {
        return "this meets " + (found.equals(Atom.NONE) ? "`none`" : Words.quoted(found.text())) + " where it needs "
                + wanted + ". Test for that first, as in `if x != none:`.";
    }

    private static Flag equalAtoms(Emitter out, OneOf left, OneOf right) {
        if (left.possible().size() == 1 && right.possible().size() > 1) {
            return equalAtoms(out, right, left);
        }
        if (right.possible().size() == 1) {
            return Flag.any(
                    left.possible().stream().filter(right.sample()::isCalled).toList(), left::is);
        }
        boolean byName = Stream.of(left, right)
                        .anyMatch(side -> side.possible().stream().anyMatch(atom -> atom.sort() == Atom.Sort.WORD))
                && left.sample().sort() != right.sample().sort();
        return byName
                ? Flag.any(right.possible(), atom -> right.is(atom).and(equalAtoms(out, left, OneOf.of(atom))))
                : left.id().is(right.id());
    }
}
