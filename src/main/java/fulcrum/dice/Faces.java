package fulcrum.dice;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The faces that a modifier names: those that pass any of its tests. */
record Faces(List<Test> tests) implements IntPredicate {
    static final Faces NONE = new Faces(List.of());

    record Test(Operator comparison, int number) {
        boolean test(int face) {
            return comparison.apply(face, number) == 1;
        }

        String words() {
            return switch (comparison) {
                case AT_LEAST -> number + " or more";
                case AT_MOST -> number + " or less";
                case ABOVE -> "more than " + number;
                case BELOW -> "less than " + number;
                default -> Integer.toString(number);
            };
        }
    }

    Faces or(Test another) {
        return new Faces(Stream.concat(tests.stream(), Stream.of(another)).toList());
    }

    boolean named() {
        return !tests.isEmpty();
    }

    @Override
    public boolean test(int face) {
        for (Test test : tests) {
            if (test.test(face)) {
                return true;
            }
        }
        return false;
    }

    String words() {
        return tests.stream().map(Test::words).collect(Collectors.joining(" or "));
    }
}
