package fulcrum.strategy;

import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Kind;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The strategies that a scenario can name: its own, and then its game's. */
public final class Strategies {
    public static final String DEFAULT = "default";
    public static final String OPTIMAL = "optimal";

    /** Solved play if that is within a budget, and learned play if not; unless the file has a strategy of this name. */
    public static final String STRONG = "strong";

    private static final Field<Name> EXTENDS =
            Field.of("extends", Kind.NAME, "the strategy that takes the decisions that this one leaves out");
    private static final Field<String> DESCRIPTION = Field.of("description", Kind.TEXT, "what it does, in one line");

    private final List<Decision> decisions;
    private final Named<FormValues> written;
    private final Supplier<Optional<Strategies>> builtIn;

    /** The built-in ones are asked for only when a name is not among those written. */
    public Strategies(List<Decision> decisions, Named<FormValues> written, Supplier<Optional<Strategies>> builtIn) {
        this.decisions = decisions;
        this.written = written;
        this.builtIn = builtIn;
    }

    /** The declaration of a file's {@code strategies} for a game with these decisions. */
    public static Field<Named<FormValues>> field(List<Decision> decisions) {
        List<Field<?>> fields = new ArrayList<>(List.of(DESCRIPTION, EXTENDS));
        decisions.forEach(decision -> fields.add(decision.field()));
        return Field.of("strategies", new MapOf<>(new Form("decision", fields)), "priority lists, by name");
    }

    /** The names of all, the written ones first. */
    public List<String> names() {
        Stream<String> others = builtIn.get().stream().flatMap(library -> library.names().stream());
        return Stream.concat(written.names().stream(), others.filter(name -> !written.has(Words.key(name))))
                .toList();
    }

    /** The written ones. */
    public List<Strategy> written(Mistakes mistakes) {
        List<Strategy> all = new ArrayList<>();
        for (Named.Item<FormValues> item : written.items()) {
            if (item.name().key().equals(OPTIMAL)) {
                mistakes.add(item.name().at(), "`optimal` is the solver's play. Give this strategy another name.");
            }
            all.add(find(item.name(), mistakes));
        }
        return all;
    }

    /** The strategy of this name. After a mistake it is one with no lines. */
    public Strategy find(Name name, Mistakes mistakes) {
        Map<Decision, List<Line>> lists = new HashMap<>();
        Set<String> seen = new HashSet<>();
        String description = "";
        for (Name next = name; next != null; ) {
            Name current = next;
            FormValues section = written.find(current.key()).orElse(null);
            if (section == null || !seen.add(current.key())) {
                // A strategy that extends its own name builds on the built-in one that it replaces.
                Optional<Strategy> base = fromBuiltIn(current, section != null, mistakes);
                base.ifPresent(found -> found.lists().forEach(lists::putIfAbsent));
                description = seen.isEmpty() ? base.map(Strategy::description).orElse("") : description;
                break;
            }
            description = seen.size() == 1 ? section.find(DESCRIPTION).orElse("") : description;
            for (Decision decision : decisions) {
                if (section.has(decision.field())) {
                    lists.putIfAbsent(decision, section.get(decision.field()));
                }
            }
            next = section.find(EXTENDS).orElse(null);
        }
        return new Strategy(name.text(), description, lists);
    }

    private Optional<Strategy> fromBuiltIn(Name name, boolean circular, Mistakes mistakes) {
        Optional<Strategy> found = builtIn.get()
                .filter(library -> library.written.has(name.key()))
                .map(library -> library.find(name, mistakes));
        if (found.isEmpty() && circular) {
            mistakes.add(name.at(), Words.quoted(name.text()) + " extends itself, directly or by way of others.");
        } else if (found.isEmpty() && !name.key().equals(DEFAULT)) {
            mistakes.unknown("strategy", name, names());
        }
        return found;
    }
}
