package fulcrum.scenario;

import fulcrum.input.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;

/** Gathers mistakes, so that the user hears of them all in one go. */
public final class Mistakes {
    private final List<Mistake> found = new ArrayList<>();

    public void add(Location at, String message) {
        found.add(new Mistake(at, message));
    }

    public void add(Mistake mistake) {
        found.add(mistake);
    }

    /** Adds a refusal, at its own locations if it has any. */
    public void add(Location at, Refusal refusal) {
        if (refusal instanceof InvalidScenario invalid) {
            found.addAll(invalid.mistakes());
        } else {
            add(at, String.valueOf(refusal.getMessage()));
        }
    }

    /** Adds that there is no such thing as this name, with the nearest that there is. */
    public void unknown(String what, Name name, Collection<String> known) {
        add(name.at(), Words.unknown(what, name.text(), known));
    }

    public int count() {
        return found.size();
    }

    /** In the order of the file, each once. */
    public List<Mistake> list() {
        Comparator<Location> order = Comparator.comparing(Location::file)
                .thenComparingInt(Location::line)
                .thenComparingInt(Location::column);
        return found.stream()
                .distinct()
                .sorted(Comparator.comparing(Mistake::at, order))
                .toList();
    }

    public void refuseIfAny() {
        if (!found.isEmpty()) {
            throw new InvalidScenario(list());
        }
    }
}
