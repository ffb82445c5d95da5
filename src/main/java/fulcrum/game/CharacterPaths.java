package fulcrum.game;

import fulcrum.scenario.Change;
import fulcrum.scenario.Document;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Paths through a name that is not under {@code characters}: a team, or a row of a roster that nothing names yet. */
public record CharacterPaths(Document document, Rosters rosters, List<Team> teams) {
    private static final String CHARACTERS = ScenarioEdits.CHARACTERS;

    Slot resolve(String path) {
        return teamIn(path)
                .map(team -> together(team, ofMembers(team, path)))
                .orElseGet(() -> withRowIn(path).resolve(path));
    }

    public List<Slot> resolveEach(String path) {
        return teamIn(path).map(team -> ofMembers(team, path)).orElseGet(() -> List.of(resolve(path)));
    }

    /** With these changes, and with every row that they change or name. */
    Document changed(List<Change> changes, Mistakes mistakes) {
        List<Change> each = forEachMember(changes);
        List<String> subjects =
                each.stream().flatMap(change -> subjectOf(change).stream()).toList();
        Node.Mapping root = Document.changed(rosters.withRows(document.root(), subjects), each);
        return document.edited(rosters.withThoseNamed(root), mistakes);
    }

    public List<Change> forEachMember(List<Change> changes) {
        List<Change> each = new ArrayList<>();
        for (Change change : changes) {
            each.addAll(subjectOf(change)
                    .flatMap(key -> team(List.of(key)))
                    .map(team -> forMembers(team, change))
                    .orElse(List.of(change)));
        }
        return each;
    }

    private Optional<Team> teamIn(String path) {
        return team(namesIn(path));
    }

    private Optional<Team> team(List<String> keys) {
        return teams.stream().filter(team -> keys.contains(team.name().key())).findFirst();
    }

    @SuppressWarnings("ReferenceEquality")
    private Document withRowIn(String path) {
        Node.Mapping root = rosters.withRows(document.root(), namesIn(path));
        return root == document.root() ? document : document.edited(root, new Mistakes());
    }

    /** The keys of all that a path could start with, longest first, since a name may hold a dot. */
    private static List<String> namesIn(String path) {
        String key = Words.key(path).replaceFirst("^" + CHARACTERS + "\\.", "");
        List<String> names = new ArrayList<>();
        for (int dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1)) {
            names.add(key.substring(0, dot));
        }
        return names;
    }

    private List<Slot> ofMembers(Team team, String path) {
        String key = Words.key(path).replaceFirst("^" + CHARACTERS + "\\.", "");
        String rest = key.substring(team.name().key().length());
        return team.entries().stream()
                .map(entry -> document.resolve(CHARACTERS + "." + entry.key() + rest))
                .toList();
    }

    /** One slot for them all. It has a value only if they agree. */
    private static Slot together(Team team, List<Slot> members) {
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
    private static Optional<String> subjectOf(Change change) {
        List<Slot.Segment> path = change.segments();
        return path.size() > 2 && path.get(0).name().key().equals(CHARACTERS)
                ? Optional.of(path.get(1).name().key())
                : Optional.empty();
    }

    private static List<Change> forMembers(Team team, Change change) {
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
