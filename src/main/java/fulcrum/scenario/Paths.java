package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the one value that a path means, even with segments left out. */
final class Paths {
    static final String SETTINGS = "rules";

    private final Slots listed;
    private final List<Slot> slots;

    Paths(Slots listed) {
        this.listed = listed;
        this.slots = listed.all();
    }

    Slot resolve(String typed) {
        List<String> keys = keysOf(typed);
        List<Slot> fits = slots.stream().filter(slot -> fits(keys, slot)).toList();
        fits = prefer(fits, slot -> slot.segments().size() == keys.size());
        fits = prefer(fits, slot -> slot.isSetting() && slot.segments().size() == keys.size() + 1);
        // A bare Attribute means the value itself, not what is counted against it.
        fits = prefer(
                fits,
                slot -> !(slot.field().kind() instanceof MapOf)
                        || slot.field().follows().isEmpty());
        fits = prefer(fits, slot -> slot.isSetting() || !listed.isAbsent(slot));
        if (fits.size() == 1) {
            return fits.get(0);
        }
        if (fits.isEmpty()) {
            throw new Refusal(unknown(typed, keys));
        }
        throw new Refusal("the path " + Words.quoted(typed) + " is ambiguous. It could be "
                + Words.listed(fits.stream().map(Slot::path).toList()) + ".");
    }

    /** Splits a path at its dots, except for those within a name. */
    private List<String> keysOf(String typed) {
        List<String> dottedNames = slots.stream()
                .flatMap(slot -> slot.segments().stream())
                .map(segment -> segment.name().key())
                .filter(key -> key.contains("."))
                .distinct()
                .toList();
        String path = Words.key(typed);
        for (String name : dottedNames) {
            path = path.replace(name, name.replace('.', '\0'));
        }
        return Arrays.stream(path.split("\\.", -1))
                .map(key -> Words.key(key.replace('\0', '.')))
                .toList();
    }

    private static List<Slot> prefer(List<Slot> fits, Predicate<Slot> better) {
        return fits.stream().anyMatch(better) ? fits.stream().filter(better).toList() : fits;
    }

    private static boolean fits(List<String> keys, Slot slot) {
        List<Slot.Segment> segments = slot.segments();
        return segments.get(segments.size() - 1).answersTo(keys.get(keys.size() - 1))
                && occurInOrder(keys.subList(0, keys.size() - 1), segments.subList(0, segments.size() - 1));
    }

    private static boolean occurInOrder(List<String> keys, List<Slot.Segment> segments) {
        int matched = 0;
        for (Slot.Segment segment : segments) {
            matched += matched < keys.size() && segment.answersTo(keys.get(matched)) ? 1 : 0;
        }
        return matched == keys.size();
    }

    private String unknown(String typed, List<String> keys) {
        List<String> inside = slots.stream()
                .filter(slot -> occurInOrder(keys, slot.segments()))
                .map(Slot::path)
                .toList();
        if (!inside.isEmpty()) {
            return "the path " + Words.quoted(typed) + " holds several values. Name one: " + Words.listed(inside) + ".";
        }
        Set<String> spellings = new LinkedHashSet<>();
        for (Slot slot : slots) {
            List<String> names = slot.segments().stream()
                    .map(segment -> segment.name().text())
                    .toList();
            String last = names.get(names.size() - 1);
            for (int from = names.size() - 1; from >= 0; from--) {
                spellings.add(String.join(".", names.subList(from, names.size())));
                spellings.add(from == names.size() - 1 ? last : names.get(from) + "." + last);
            }
        }
        return "there is no path " + Words.quoted(typed) + "."
                + Words.nearest(typed, spellings)
                        .map(near -> " " + Words.didYouMean(typed, near))
                        .orElse("");
    }
}
