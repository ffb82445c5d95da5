package fulcrum.dice;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A fair die.
 *
 * @param faceOnSide the number on each side, counting the sides from 0 and from the lowest number
 */
record Die(int sides, IntUnaryOperator faceOnSide, String words) {
    static final Die FUDGE = listed(List.of(-1, 0, 1));

    static Die numbered(int sides) {
        return new Die(sides, side -> side + 1, "with " + sides + (sides == 1 ? " side" : " sides"));
    }

    static Die listed(List<Integer> faces) {
        List<Integer> sorted = faces.stream().sorted().toList();
        String words = sorted.stream().map(String::valueOf).collect(Collectors.joining(", ", "marked ", ""));
        return new Die(sorted.size(), sorted::get, words);
    }

    List<Integer> faces() {
        return IntStream.range(0, sides).map(faceOnSide).boxed().toList();
    }

    boolean has(IntPredicate face) {
        return IntStream.range(0, sides).map(faceOnSide).anyMatch(face);
    }

    int lowestFace() {
        return faceOnSide.applyAsInt(0);
    }

    int topFace() {
        return faceOnSide.applyAsInt(sides - 1);
    }

    Distribution distribution(Algebra algebra) {
        return algebra.map(Distribution.die(sides), side -> faceOnSide.applyAsInt(side - 1));
    }
}
