package fulcrum.program;

import fulcrum.dice.Xoshiro;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Some numbers in a sentence, and how to put them in words. Those may draw on luck that has no part in play. */
public record Phrase(List<Value> values, BiFunction<long[], Xoshiro, String> words) {
    public Phrase(List<Value> values, Function<long[], String> words) {
        this(values, (numbers, unused) -> words.apply(numbers));
    }

    static Phrase of(Object part) {
        if (part instanceof Phrase phrase) {
            return phrase;
        }
        return part instanceof Value || part instanceof Variable
                ? ((Amount) part).as(Long::toString)
                : new Phrase(List.of(), unused -> part.toString());
    }
}
