package fulcrum.program;

import java.util.function.LongFunction;

/** A number in a sentence, and how to put it in words. */
public record Phrase(Value value, LongFunction<String> words) {
    static Phrase of(Object part) {
        if (part instanceof Phrase phrase) {
            return phrase;
        }
        return part instanceof Value || part instanceof Variable
                ? ((Amount) part).as(Long::toString)
                : Value.ZERO.as(unused -> part.toString());
    }
}
