package fulcrum.scenario;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A tree that has been read against its form. Immutable: an override gives a new one that shares what is unchanged. */
public final class Document {
    private static final Set<String> WRITTEN_IN = Set.of("include", "rosters");

    private final Form form;
    private final Node.Mapping root;
    private final FormValues values;
    private final IdentityHashMap<Node, Located<?>> known;
    private volatile @Nullable Slots slots;

    private Document(Form form, Node.Mapping root, IdentityHashMap<Node, Located<?>> known, Reader reader) {
        this.form = form;
        this.root = root;
        this.known = known;
        this.values = form.read(root, "the scenario", reader);
    }

    public static Document read(Form form, Node.Mapping root, Mistakes mistakes) {
        IdentityHashMap<Node, Located<?>> known = new IdentityHashMap<>();
        return new Document(form, root, known, new Reader(mistakes, known, true));
    }

    public Document with(List<Change> changes, Mistakes mistakes) {
        return edited(changed(root, changes), mistakes);
    }

    public static Node.Mapping changed(Node.Mapping root, List<Change> changes) {
        Node.Mapping changed = root;
        for (Change change : changes) {
            changed = change.applyTo(changed);
        }
        return changed;
    }

    /** With another tree, whose unchanged parts are not read again. */
    public Document edited(Node.Mapping other, Mistakes mistakes) {
        return new Document(form, other, known, new Reader(mistakes, known, false));
    }

    public Node.Mapping root() {
        return root;
    }

    public FormValues values() {
        return values;
    }

    /** Every value, defaults included, in the order of the declarations. */
    public List<Slot> slots() {
        return listed().all();
    }

    /** The one value that a path means, even with segments left out. */
    public Slot resolve(String path) {
        return new Paths(listed()).resolve(path);
    }

    /** As one YAML file, with what it includes, the rows that play and its overrides written in. */
    public String yaml() {
        return Reader.entries(root, "the scenario").stream()
                .filter(entry -> !WRITTEN_IN.contains(entry.name().key())
                        && !entry.value().isBlank())
                .map(entry -> entry.section() + "\n")
                .collect(Collectors.joining());
    }

    private Slots listed() {
        Slots listed = slots;
        if (listed == null) {
            listed = new Slots(form, root);
            slots = listed;
        }
        return listed;
    }
}
