package fulcrum.web.job;

import fulcrum.input.Refusal;
import fulcrum.scenario.Numerals;
import fulcrum.web.edit.Edits;
import fulcrum.web.edit.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one tab of one page asks.
 *
 * @param tab who is asking; a tab has only one question open at a time
 * @param turn rises with each of the tab's questions, since they may arrive out of order
 * @param baseline the pinned scenario
 * @param options as the command line would take them, by name
 */
public record Question(
        UUID tab,
        long turn,
        Verb verb,
        Edits edits,
        @Nullable Snapshot baseline,
        Map<String, List<String>> options) {

    /** The commands that the page can stand in for. */
    public enum Verb {
        RUN,
        SWEEP,
        TRACE,
        TUNE,
        REPORT,
        MATRIX,
        PRICE,
        SOLVE,
        ODDS
    }

    public Question {
        Objects.requireNonNull(tab);
        Objects.requireNonNull(verb);
        Objects.requireNonNull(edits);
        options.values().forEach(values -> values.forEach(Objects::requireNonNull));
    }

    /** What was typed for an option, leaving out the boxes that were left empty. */
    List<String> all(String option) {
        return options.getOrDefault(option, List.of()).stream()
                .map(String::strip)
                .filter(typed -> !typed.isEmpty())
                .toList();
    }

    Optional<String> first(String option) {
        return all(option).stream().findFirst();
    }

    String required(String option, String advice) {
        return first(option).orElseThrow(() -> new Refusal(advice));
    }

    Optional<Long> count(String option) {
        return first(option).map(Numerals::count);
    }

    /** These options as words of a command line. */
    List<String> spelt(String... names) {
        return Stream.of(names)
                .flatMap(name -> all(name).stream().flatMap(typed -> Stream.of("--" + name, typed)))
                .toList();
    }
}
