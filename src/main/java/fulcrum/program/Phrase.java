package fulcrum.program;

import java.util.List;
import java.util.function.Function;

/** Some numbers in a sentence, and how to put them in words. */
public record Phrase(List<Value> values, Function<long[], String> words) {
    static Phrase of(Object part) {
        if (part instanceof Phrase phrase) {
            return phrase;
        }
        return part instanceof Value || part instanceof Variable
                ? ((Amount) part).as(Long::toString)
                : new Phrase(List.of(), unused -> part.toString());
    }
}
