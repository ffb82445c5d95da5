package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Reads what was typed after an option that may be repeated. */
public final class Typed {
    private Typed() {}

    /** Refuses with every mistake at once, each under the words that it is in. */
    public static <T> List<T> each(List<String> options, Function<String, T> reader) {
        Mistakes mistakes = new Mistakes();
        List<T> read = new ArrayList<>();
        for (String typed : options) {
            try {
                read.add(reader.apply(typed));
            } catch (Refusal refusal) {
                mistakes.add(Location.of(typed), refusal);
            }
        }
        mistakes.refuseIfAny();
        return List.copyOf(read);
    }
}
