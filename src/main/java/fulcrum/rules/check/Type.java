package fulcrum.rules.check;

import fulcrum.language.Decl.Owner;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The kind of a value, as far as the text alone shows it.
 *
 * @param item of a list, a pool or a map
 * @param fields of a character, a side, a row, a section or a group
 * @param group the key of a group
 * @param words all that a word can be, if that is known
 */
public record Type(Sort sort, Optional<Type> item, Optional<Fields> fields, String group, List<String> words) {
    public enum Sort {
        UNKNOWN("a value"),
        NONE("none"),
        NUMBER("a number"),
        /** A number that need not be whole. */
        FRACTION("a number"),
        TRUTH("true or false"),
        WORD("a word"),
        DICE("dice"),
        CHARACTER("a character"),
        SIDE("a side"),
        ROW("a row of a table"),
        SECTION("a section"),
        GROUP("a group of fields"),
        LIST("a list"),
        POOL("a pool"),
        MAP("a map");

        final String noun;

        Sort(String noun) {
            this.noun = noun;
        }
    }

    public static final Type UNKNOWN = of(Sort.UNKNOWN);
    static final Type NONE = of(Sort.NONE);
    static final Type NUMBER = of(Sort.NUMBER);
    static final Type FRACTION = of(Sort.FRACTION);
    static final Type TRUTH = of(Sort.TRUTH);
    static final Type WORD = of(Sort.WORD);
    static final Type DICE = of(Sort.DICE);
    static final Type CHARACTER = of(Sort.CHARACTER);
    static final Type SIDE = of(Sort.SIDE);

    private static final int DEEPEST = 6;

    private static Type of(Sort sort) {
        return new Type(sort, Optional.empty(), Optional.empty(), "", List.of());
    }

    static Type holding(Sort sort, Type item) {
        return new Type(sort, Optional.of(item.depth() < DEEPEST ? item : UNKNOWN), Optional.empty(), "", List.of());
    }

    static Type listOf(Type item) {
        return holding(Sort.LIST, item);
    }

    static Type words(List<String> words) {
        return new Type(Sort.WORD, Optional.empty(), Optional.empty(), "", words);
    }

    static Type groupOf(Fields fields, String group) {
        return new Type(Sort.GROUP, Optional.empty(), Optional.of(fields), group, List.of());
    }

    /** Whoever has these fields. */
    static Type owning(Fields fields) {
        return switch (fields.owner()) {
            case CHARACTER -> CHARACTER;
            case SIDE -> SIDE;
            default ->
                new Type(
                        fields.owner() == Owner.TABLE ? Sort.ROW : Sort.SECTION,
                        Optional.empty(),
                        Optional.of(fields),
                        "",
                        List.of());
        };
    }

    public boolean is(Sort... sorts) {
        return Arrays.asList(sorts).contains(sort);
    }

    public boolean isNumeric() {
        return is(Sort.NUMBER, Sort.FRACTION, Sort.TRUTH);
    }

    public boolean hasItems() {
        return is(Sort.LIST, Sort.POOL);
    }

    /** What a loop over it goes through. */
    public Type each() {
        return hasItems() ? item.orElse(UNKNOWN) : is(Sort.GROUP) ? WORD : UNKNOWN;
    }

    /** A value that is one or the other. */
    Type or(Type other) {
        if (equals(other) || other.is(Sort.NONE) || is(Sort.NONE)) {
            return is(Sort.NONE) ? other : this;
        } else if (isNumeric() && other.isNumeric()) {
            return is(Sort.FRACTION) || other.is(Sort.FRACTION) ? FRACTION : NUMBER;
        } else if (is(Sort.WORD) && other.is(Sort.WORD)) {
            return words.isEmpty() || other.words.isEmpty()
                    ? WORD
                    : words(Stream.concat(words.stream(), other.words.stream())
                            .distinct()
                            .toList());
        }
        return hasItems() && other.hasItems()
                ? holding(sort == other.sort ? sort : Sort.LIST, each().or(other.each()))
                : UNKNOWN;
    }

    /** For a variable that starts as this, and may be set to more. */
    Type loosened() {
        return switch (sort) {
            case NONE -> UNKNOWN;
            case WORD -> UNKNOWN;
            case TRUTH -> NUMBER;
            case LIST, POOL -> holding(sort, each().loosened());
            default -> this;
        };
    }

    private int depth() {
        return item.map(inner -> inner.depth() + 1).orElse(0);
    }
}
