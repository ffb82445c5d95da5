package fulcrum.rules.write;

import fulcrum.language.StrategyLine;
import fulcrum.rules.form.DecisionForms;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Option;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Who takes each character's decisions, and by which lines. */
final class Players {
    private final Writer writer;
    private final IdentityHashMap<Line, StrategyLine> read = new IdentityHashMap<>();
    private DecisionForms.@Nullable LineReader reader;

    Players(Writer writer) {
        this.writer = writer;
    }

    Agent agentOf(Atom character) {
        return writer.table().trial().agent(writer.cast.actorOf(character));
    }

    StrategyLine parsed(Line line) {
        if (reader == null) {
            reader = writer.forms.decisions().readerFor(writer.scenario, writer.forms.fields());
        }
        return read.computeIfAbsent(line, reader::read);
    }

    /** Those whom it can be, in groups that one writing of their strategy serves. */
    Collection<List<Atom>> alike(OneOf who, Decision decision) {
        record Manner(List<Line> lines, Set<Option> forbidden) {}
        return who.possible().stream()
                .collect(Collectors.groupingBy(
                        character -> new Manner(
                                agentOf(character).strategy().lines(decision),
                                agentOf(character).forbidden()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values();
    }
}
