package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Expr;
import fulcrum.language.StrategyLine;
import fulcrum.program.Flag;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Location;
import fulcrum.scenario.Words;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The functions that ask how the scenario is written, rather than how play stands. */
record ScenarioFunctions(Writer writer, Scope<Local> scope) {
    Symbolic evaluate(Expr.Call call) {
        List<Expr> arguments = call.arguments();
        return switch (call.name().key()) {
            case "given" -> given(arguments.get(0));
            case "allowed" -> allowed(character(arguments.get(0)), word(arguments.get(1)));
            case "picks" -> picks(character(arguments.get(0)), word(arguments.get(1)), word(arguments.get(2)));
            default -> inConflicts(arguments.get(0));
        };
    }

    /** Where the scenario writes what this names, or else the section that would hold it. */
    Optional<Location> placeOf(Expr named) {
        if (isSides(named)) {
            return writer.cast.conflict().map(conflict -> conflict.values().at(Conflict.SIDES));
        }
        Optional<Members.Path> field = field(named);
        if (field.isEmpty()) {
            return writer.evaluate(named, scope) instanceof OneOf one
                    ? writer.store.given().placeOf(one.sample())
                    : Optional.empty();
        }
        Atom holder = field.get().holder().sample();
        return field.get().builtin() && field.get().key().equals(Builtins.STRATEGY)
                ? Optional.of(writer.cast.actorOf(holder).values().at(Actor.STRATEGY))
                : writer.store.given().placeOf(holder, field.get().key());
    }

    Symbolic given(Expr named) {
        if (isSides(named)) {
            return Num.of(Flag.of(writer.cast
                    .conflict()
                    .filter(conflict -> conflict.values().has(Conflict.SIDES))
                    .isPresent()));
        }
        return field(named)
                .map(path -> Merge.byAtom(
                        writer.out,
                        path.holder(),
                        holder -> writer.store.given().isGiven(holder, path.key())))
                .orElse(Num.of(Flag.YES));
    }

    private boolean isSides(Expr named) {
        return named instanceof Expr.Name name
                && name.key().equals("sides")
                && scope.variable(name.key()).isEmpty();
    }

    private Optional<Members.Path> field(Expr named) {
        if (named instanceof Expr.Member member) {
            return Optional.of(writer.members.path(writer.evaluate(member.owner(), scope), member.name()));
        }
        if (named instanceof Expr.Index index && writer.evaluate(index.owner(), scope) instanceof Group group) {
            Atom name = writer.expressions
                    .fieldName(writer.evaluate(index.index(), scope))
                    .sample();
            return Optional.of(
                    new Members.Path(group.holder(), writer.members.inGroup(group, name.key(), name.text()), false));
        }
        if (!(named instanceof Expr.Name name) || scope.variable(name.key()).isPresent()) {
            return Optional.empty();
        }
        Optional<Symbolic> holder = switch (scope.homeOf(name.key(), writer.book)) {
            case SELF -> scope.self().map(self -> self.value().get());
            case SETTINGS -> Optional.of(OneOf.of(writer.store.section(Owner.SETTINGS)));
            case SHARED -> Optional.of(OneOf.of(writer.store.section(Owner.SHARED)));
            default -> Optional.empty();
        };
        return holder.map(one -> writer.members.path(one, name));
    }

    private Symbolic allowed(OneOf who, String option) {
        List<String> known =
                writer.scenario.game().options().stream().map(Option::name).toList();
        if (known.stream().map(Words::key).noneMatch(option::equals)) {
            throw writer.out.error(Words.unknown("option", option, known));
        }
        return Merge.byAtom(
                writer.out,
                who,
                character -> Num.of(Flag.of(!writer.isInPlay()
                        || writer.players.agentOf(character).forbidden().stream()
                                .noneMatch(one -> Words.key(one.name()).equals(option)))));
    }

    /** For each of the strategy's lines that takes the option, the word that it picks, or none. */
    private Symbolic picks(OneOf who, String decision, String option) {
        return Merge.byAtom(
                writer.out,
                who,
                character -> Items.listOf(writer.forms.decisions().find(decision).stream()
                        .flatMap(found -> writer.cast.actorOf(character).strategy().lines(found).stream())
                        .filter(line -> Words.key(line.action().name()).equals(option))
                        .map(line -> writer.players.parsed(line).pick() instanceof StrategyLine.Wanted wanted
                                        && wanted.value() instanceof Expr.Name name
                                ? OneOf.of(writer.out.atoms().word(name.text()))
                                : OneOf.NONE)
                        .toList()));
    }

    /** Its value in each conflict of a session; or all its items, if it is a list. */
    private Symbolic inConflicts(Expr expression) {
        if (writer.inspection().isEmpty() || writer.cast.conflict().isPresent()) {
            throw writer.out.error("`in_conflicts` stands under `check scenario:`, `check slips:` or `creation:`.");
        }
        List<Entry> entries = new ArrayList<>();
        for (Conflict conflict : writer.scenario.conflicts()) {
            writer.cast.begin(conflict);
            try {
                Symbolic value = writer.evaluate(expression, scope);
                (value instanceof Items items ? items : Items.listOf(List.of(value)))
                        .entries()
                        .forEach(
                                entry -> entries.add(new Entry(entry.times().times(conflict.repeat()), entry.value())));
            } finally {
                writer.cast.end();
            }
        }
        return Items.of(entries, false);
    }

    private OneOf character(Expr who) {
        return Symbolics.atom(writer.out, writer.evaluate(who, scope), Atom.Sort.CHARACTER::equals, "a character");
    }

    private String word(Expr word) {
        return Words.key(new Sentences(writer, scope).text(List.of(word)));
    }
}
