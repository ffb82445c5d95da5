package fulcrum.analysis.balance;

import fulcrum.analysis.audit.Detection;
import fulcrum.result.Block;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Which findings a change cured, and which it caused. */
record Contrast(String other, List<Detection> before, List<Detection> after) {
    /** "Against old.yaml, this cures 1 finding and causes 2." */
    String summary() {
        return "Against " + other + ", this cures " + Numbers.count(cured().size(), "finding") + " and causes "
                + caused().size() + ".";
    }

    Section section() {
        List<Block> lines = new ArrayList<>();
        add(lines, "Cured", cured().stream().map(was -> told(was, was.among(after))));
        add(
                lines,
                "Caused",
                caused().stream()
                        .map(now -> now.among(before)
                                .map(was -> told(was, Optional.of(now)))
                                .orElse(now.label())));
        add(
                lines,
                "In both",
                faults(before)
                        .filter(was -> is(was, after, Severity::isFault))
                        .map(was -> told(was, was.among(after))));
        add(
                lines,
                "Judged in only one of the two",
                Stream.concat(
                                faults(before).filter(was -> isUnjudged(was, after)),
                                faults(after).filter(now -> isUnjudged(now, before)))
                        .map(Detection::label));
        return new Section("Against " + other, lines);
    }

    private List<Detection> cured() {
        return onlyIn(before, after);
    }

    private List<Detection> caused() {
        return onlyIn(after, before);
    }

    private static List<Detection> onlyIn(List<Detection> these, List<Detection> others) {
        return faults(these)
                .filter(one -> !is(one, others, Severity::isFault) && !isUnjudged(one, others))
                .toList();
    }

    private static boolean isUnjudged(Detection one, List<Detection> others) {
        return is(one, others, severity -> severity == Severity.UNTESTED)
                || (one.among(others).isEmpty()
                        && others.stream()
                                .anyMatch(that -> that.detector().equals(one.detector())
                                        && that.severity() == Severity.UNTESTED));
    }

    private static boolean is(Detection one, List<Detection> others, Predicate<Severity> test) {
        return one.among(others).map(Detection::severity).filter(test).isPresent();
    }

    private static Stream<Detection> faults(List<Detection> all) {
        return all.stream().filter(one -> one.severity().isFault());
    }

    private static String told(Detection was, Optional<Detection> now) {
        return was.label()
                + was.diagnosis()
                        .figure()
                        .flatMap(old -> now.flatMap(one -> one.diagnosis().figure())
                                .map(figure -> ", with " + old.name() + " going from " + old.shown() + " to "
                                        + figure.shown()))
                        .orElse("");
    }

    private static void add(List<Block> lines, String heading, Stream<String> items) {
        items.forEach(item -> lines.add(Block.paragraph(heading + ": " + item + ".")));
    }
}
