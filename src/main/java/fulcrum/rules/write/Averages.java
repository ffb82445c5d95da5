package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Average;
import fulcrum.game.Conflict;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.language.Expr;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.form.Gauges;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Storage;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    /** An average of a bare counter is added to as that is, so that exact drivers need not hold the counter in their states. */
    void begin(Conflict conflict) {
        for (OfCharacter one : ofCharacters) {
            int appearances = conflict.appearances(writer.cast.actorOf(one.character()));
            counter(one.character(), one.field())
                    .filter(unused -> appearances > 0)
                    .ifPresent(cell -> cell.follow(amount -> one.average().add(amount.times(appearances))));
        }
        counting(conflict)
                .forEach(one -> counter(shared(), one.field()).ifPresent(cell -> cell.follow(one.total()::add)));
    }

    /** A character who is on several sides is read once for each. */
    void end(Conflict conflict) {
        writer.cast
                .sides()
                .forEach((side, members) -> ofCharacters.stream()
                        .filter(one -> members.contains(one.character())
                                && counter(one.character(), one.field()).isEmpty())
                        .forEach(one -> {
                            writer.cast.actFor(OneOf.of(one.character()), OneOf.of(side));
                            one.average().add(read(one.character(), one.field()));
                        }));
        counting(conflict)
                .filter(one -> counter(shared(), one.field()).isEmpty())
                .forEach(one -> one.total().add(read(shared(), one.field())));
    }

    private Stream<OfTrial> counting(Conflict conflict) {
        return ofTrial.stream().filter(one -> one.counted().contains(conflict));
    }

    private Atom shared() {
        return writer.store.section(Owner.SHARED);
    }

    /** The number of this conflict that the average simply names, if it does. */
    private Optional<Storage> counter(Atom holder, Decl.Field average) {
        return average.value()
                .flatMap(value -> value instanceof Expr.Name name
                        ? writer.store.fieldsOf(holder).find(name.key())
                        : Optional.empty())
                .filter(field -> field.role() == Role.EACH_CONFLICT)
                .map(field -> writer.store.local(holder, field.name().key()) instanceof Local.Changing changing
                        ? changing.cell()
                        : null)
                .filter(Storage::isNumber);
    }

    private Value read(Atom holder, Decl.Field field) {
        Symbolic value = writer.aside(() -> writer.members.formula(OneOf.of(holder), field));
        return Symbolics.whole(writer.out.at(field.name().at()), value, "what is averaged");
    }
}
