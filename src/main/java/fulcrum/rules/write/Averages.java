package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Average;
import fulcrum.game.Conflict;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.form.Gauges;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The metrics that are read after each conflict, and averaged over the conflicts. */
final class Averages {
    private record OfCharacter(Atom character, Decl.Field field, Average average) {}

    private record OfTrial(Decl.Field field, Set<Conflict> counted, Variable total) {}

    private final Writer writer;
    private final List<OfCharacter> ofCharacters = new ArrayList<>();
    private final List<OfTrial> ofTrial = new ArrayList<>();

    Averages(Writer writer) {
        this.writer = writer;
    }

    void declare(Actor character, Gauges.Reported metric) {
        ofCharacters.add(new OfCharacter(
                writer.cast.atomOf(character),
                metric.field(),
                writer.table().trial().average(character, metric.gauge())));
    }

    void declare(Gauges.Reported metric) {
        Inspection inspection = new Inspection(writer.forms, writer.scenario);
        Set<Conflict> counted = writer.scenario.conflicts().stream()
                .filter(conflict -> inspection.counts(metric.field(), conflict))
                .collect(Collectors.toSet());
        Variable total = writer.out
                .script()
                .inferred("the total of " + Words.quoted(metric.gauge().name()), Value.ZERO);
        ofTrial.add(new OfTrial(metric.field(), counted, total));
        writer.table().trial().reportAverage(metric.gauge(), counted::contains, total);
    }

    /** A character who is on several sides is read once for each. */
    void add(Conflict conflict) {
        writer.cast
                .sides()
                .forEach((side, members) -> ofCharacters.stream()
                        .filter(one -> members.contains(one.character()))
                        .forEach(one -> {
                            writer.cast.actFor(OneOf.of(one.character()), OneOf.of(side));
                            one.average().add(read(one.character(), one.field()));
                        }));
        ofTrial.stream()
                .filter(one -> one.counted().contains(conflict))
                .forEach(one -> one.total().add(read(writer.store.section(Owner.SHARED), one.field())));
    }

    private Value read(Atom holder, Decl.Field field) {
        Symbolic value = writer.aside(() -> writer.members.formula(OneOf.of(holder), field));
        return Symbolics.whole(writer.out.at(field.name().at()), value, "what is averaged");
    }
}
