package fulcrum.strategy;

import com.google.common.base.Suppliers;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** A point at which a game asks a character's strategy what to do. */
public final class Decision {
    private final List<Action> actions;
    private final List<Action> defaults;
    private final Map<String, Reading> readings = new LinkedHashMap<>();
    private final Supplier<List<Feature>> features;
    private final Field<List<Line>> lines;
    private final Function<Node.Text, Line> reader;

    /** Where no line applies, the first legal one of the defaults is taken (with a count of 1). One must be legal. */
    public Decision(String name, String meaning, List<Action> actions, List<Action> defaults, List<Reading> readings) {
        this(
                name,
                meaning,
                actions,
                defaults,
                readings,
                () -> readings.stream().map(Feature::of).toList(),
                text -> Line.parse(text, name, actions));
    }

    /** With lines that the game reads, checks and plays by itself. */
    public Decision(
            String name,
            String meaning,
            List<Action> actions,
            List<Action> defaults,
            List<Reading> readings,
            Supplier<List<Feature>> features,
            Function<Node.Text, Line> reader) {
        this.features = Suppliers.memoize(features::get);
        this.reader = reader;
        this.actions = List.copyOf(actions);
        this.defaults = List.copyOf(defaults);
        readings.forEach(reading -> this.readings.put(reading.name(), reading));
        Kind<Line> line = new Kind.Text<>("a line: ACTION, or ACTION if CONDITION", reader);
        this.lines = Field.of(name, new ListOf<>(line), meaning);
    }

    public String name() {
        return lines.name();
    }

    public String meaning() {
        return lines.meaning();
    }

    public List<Action> actions() {
        return actions;
    }

    public List<Action> defaults() {
        return defaults;
    }

    public Collection<Reading> readings() {
        return Collections.unmodifiableCollection(readings.values());
    }

    public Optional<Reading> reading(String key) {
        return Optional.ofNullable(readings.get(key));
    }

    /** What a search may build lines from. */
    public List<Feature> features() {
        return features.get();
    }

    /** Reads one line of a priority list for this decision. */
    public Line line(String text) {
        return reader.apply(new Node.Text(text, Location.of(text)));
    }

    Field<List<Line>> field() {
        return lines;
    }

    @Override
    public String toString() {
        return name();
    }
}
