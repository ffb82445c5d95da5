package fulcrum.rules.value;

import fulcrum.dice.Xoshiro;
import fulcrum.program.Phrase;
import fulcrum.program.Value;
import fulcrum.rules.value.Symbolic.Either;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Mapping;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolic.Span;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts values in words, for the story and for tables. */
public final class Spelling {
    private static final int PLACES = 4;

    private Spelling() {}

    /** The value as it is in whichever trial is told. */
    public static Phrase phrase(Symbolic value) {
        return new Phrase(value.parts(), numbers -> {
            Iterator<Long> next = Arrays.stream(numbers).iterator();
            return of(value.map(unused -> Value.of(next.next())));
        });
    }

    /** What these dice rolled, with faces that agree with it: "14 (6, 5, 3, 1 dropped)". */
    public static Phrase rolled(OneOf dice, Value total) {
        return new Phrase(List.of(dice.id(), total), (both, luck) -> both[1] + facesOf(dice, both[0], both[1], luck));
    }

    /** Likewise for each roll of a pool. */
    public static Phrase rolled(OneOf dice, Items pool) {
        List<Value> parts = Stream.concat(pool.entries().stream().map(Symbolic.Entry::times), Stream.of(dice.id()))
                .toList();
        return new Phrase(parts, (numbers, luck) -> {
            List<String> rolls = new ArrayList<>();
            for (int i = 0; i < pool.entries().size(); i++) {
                long total =
                        pool.entries().get(i).value().parts().get(0).range().min();
                for (long times = 0; times < numbers[i]; times++) {
                    rolls.add(total + facesOf(dice, numbers[numbers.length - 1], total, luck));
                }
            }
            return "[" + String.join(", ", rolls) + "]";
        });
    }

    private static String facesOf(OneOf dice, long id, long total, Xoshiro luck) {
        return dice.possible().stream()
                .filter(atom -> atom.id() == id)
                .findAny()
                .flatMap(Atom::roll)
                .flatMap(roll -> roll.facesOf(total, luck))
                .map(faces -> " (" + faces + ")")
                .orElse("");
    }

    /** A value that is the same in every trial. */
    public static String of(Symbolic value) {
        if (value instanceof Num number) {
            long[] parts = number.parts().stream()
                    .mapToLong(part -> part.range().min())
                    .toArray();
            double amount = number.quantity().valueAt(parts);
            return number.truth()
                    ? Boolean.toString(amount != 0)
                    : Double.isFinite(amount)
                            ? BigDecimal.valueOf(amount)
                                    .setScale(PLACES, RoundingMode.HALF_UP)
                                    .stripTrailingZeros()
                                    .toPlainString()
                            : "?";
        } else if (value instanceof Items items) {
            return items.entries().stream()
                    .flatMap(entry ->
                            Collections.nCopies(
                                    (int) Math.min(
                                            Hints.MOST_ITEMS,
                                            entry.times().range().min()),
                                    of(entry.value()))
                                    .stream())
                    .collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Span span) {
            return span.from().range().min() + ".." + span.to().range().min();
        } else if (value instanceof Mapping map) {
            return IntStream.range(0, map.keys().size())
                    .mapToObj(
                            i -> of(map.keys().get(i)) + ": " + of(map.values().get(i)))
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Group group) {
            return group.key();
        }
        return value instanceof Either either
                ? of(either.map(part -> part))
                : ((OneOf) value).sample().text();
    }
}
