package fulcrum.game;

import fulcrum.scenario.Change;
import fulcrum.scenario.Document;
import fulcrum.scenario.Name;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Paths through a name that is not under {@code characters}: a team, or a row of a roster that nothing names yet. */
final class CharacterPaths {
    private static final String CHARACTERS = Restaging.CHARACTERS;

    private CharacterPaths() {}

    /** The keys of all that a path could start with, longest first, since a name may hold a dot. */
    static List<String> namesIn(String path) {
        String key = Words.key(path).replaceFirst("^" + CHARACTERS + "\\.", "");
        List<String> names = new ArrayList<>();
        for (int dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1)) {
            names.add(key.substring(0, dot));
        }
        return names;
    }

    /** The value that a path means for each member, if it starts with the team's name. */
    static Optional<List<Slot>> ofMembers(Team team, String path, Document document) {
        if (!namesIn(path).contains(team.name().key())) {
            return Optional.empty();
        }
        String key = Words.key(path).replaceFirst("^" + CHARACTERS + "\\.", "");
        String rest = key.substring(team.name().key().length());
        return Optional.of(team.entries().stream()
                .map(entry -> document.resolve(CHARACTERS + "." + entry.key() + rest))
                .toList());
    }

    /** One slot for them all. It has a value only if they agree. */
    static Slot together(Team team, List<Slot> members) {
        Slot first = members.get(0);
        boolean agree = members.stream().allMatch(slot -> slot.shown().equals(first.shown()));
        return new Slot(
                under(team.name(), first.segments()),
                first.field(),
                first.kind(),
                first.value().filter(value -> agree),
                first.given(),
                first.at());
    }

    /** The key of the character or the team that a change is made to. */
    static Optional<String> subjectOf(Change change) {
        List<Slot.Segment> path = change.segments();
        return path.size() > 2 && path.get(0).name().key().equals(CHARACTERS)
                ? Optional.of(path.get(1).name().key())
                : Optional.empty();
    }

    static List<Change> forMembers(Team team, Change change) {
        return team.entries().stream()
                .map(entry -> new Change(under(entry, change.segments()), change.value()))
                .toList();
    }

    private static List<Slot.Segment> under(Name name, List<Slot.Segment> path) {
        List<Slot.Segment> renamed = new ArrayList<>(path);
        renamed.set(1, new Slot.Segment(name, 0));
        return List.copyOf(renamed);
    }
}
