package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Exit;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Unreachable;
import fulcrum.scenario.InvalidScenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a rule or a decision out where it is called. */
final class Calls {
    private static final int FEW_SIDES = 3;

    private final Writer writer;

    Calls(Writer writer) {
        this.writer = writer;
    }

    /** @param wanted whether its answer is used; if not, the answers of its branches need not be of one kind */
    Symbolic call(Expr.Call call, Scope<Local> scope, boolean wanted) {
        Optional<Decl> callee = writer.book.callee(call.name().key(), scope.within());
        if (callee.isEmpty()) {
            return new Functions(writer, call, scope).evaluate();
        } else if (callee.get() instanceof Decl.Field replaced) {
            return writer.members.formula(
                    (OneOf) scope.self().orElseThrow().value().get(), replaced);
        }
        List<Symbolic> arguments = writer.expressions.all(call.arguments(), scope);
        return writer.out
                .at(call.at())
                .valueIf(
                        Flag.YES,
                        () -> callee.get() instanceof Decl.Rule rule
                                ? call(rule, call, arguments, scope, wanted)
                                : decide((Decl.Decision) callee.get(), arguments, wanted))
                .orElseThrow(Unreachable::new);
    }

    /** A rule that only works something out has no place in the story. */
    private Symbolic call(
            Decl.Rule rule, Expr.Call call, List<Symbolic> arguments, Scope<Local> scope, boolean wanted) {
        Supplier<Symbolic> body = () -> writer.copies.during(
                rule.parameters(),
                arguments,
                () -> play(rule.body(), bind(rule, rule.parameters(), arguments), OneOf.NONE, wanted));
        if (!writer.shows(call.at())) {
            return body.get();
        } else if (writer.isPlain(new Expr.Call(call.name(), List.of()), scope)) {
            return writer.quietly(body);
        }
        writer.show(
                call.at(),
                "{}(" + String.join(", ", Collections.nCopies(arguments.size(), "{}")) + ")",
                Stream.concat(Stream.of(call.name().text()), arguments.stream()).toArray());
        Symbolic answer = writer.indented(body);
        if (wanted) {
            writer.indented(() -> {
                writer.show(call.at(), "gives {}", answer);
                return true;
            });
        }
        return answer;
    }

    /** Written once for each side, if play chooses who decides among many: their foes and allies are then known. */
    private Symbolic decide(Decl.Decision decision, List<Symbolic> arguments, boolean wanted) {
        Emitter out = writer.out;
        Collection<List<Atom>> sides = WorkingCopies.isChosenCharacter(arguments.get(0))
                ? ((OneOf) arguments.get(0))
                        .possible().stream()
                                .collect(Collectors.groupingBy(
                                        one -> writer.cast.sideOf(OneOf.of(one)).possible(),
                                        LinkedHashMap::new,
                                        Collectors.toList()))
                                .values()
                : List.of();
        if (sides.size() < 2 || sides.size() > FEW_SIDES) {
            return new Deciding(writer, decision, arguments).take(wanted);
        }
        OneOf who = (OneOf) arguments.get(0);
        List<Flag> conditions = new ArrayList<>();
        List<Symbolic> answers = new ArrayList<>();
        for (List<Atom> side : sides) {
            Flag isTheirs = who.is(out.script(), side::contains);
            List<Symbolic> narrowed = Stream.concat(
                            Stream.of(who.assuming(side::contains)),
                            arguments.stream().skip(1))
                    .toList();
            out.valueIf(isTheirs, () -> new Deciding(writer, decision, narrowed).take(wanted))
                    .ifPresent(answer -> {
                        conditions.add(isTheirs);
                        answers.add(answer);
                    });
        }
        if (answers.isEmpty()) {
            throw new Unreachable();
        }
        return Merge.firstThatHolds(out, conditions, answers);
    }

    Scope<Local> bind(Decl callee, List<Expr.Name> parameters, List<Symbolic> arguments) {
        Place place = writer.out.place();
        Scope<Local> scope = Scope.of(callee);
        for (int i = 0; i < parameters.size(); i++) {
            scope = writer.bind(scope, parameters.get(i), arguments.get(i));
        }
        writer.out.at(place);
        return scope;
    }

    /** Plays statements that may return. Gives what they do, or else this. */
    Symbolic play(List<Stmt> body, Scope<Local> scope, Symbolic otherwise, boolean wanted) {
        Place place = writer.out.place();
        Exit returns = new Exit(writer.out);
        boolean completes =
                new Statements(writer, returns, wanted ? Optional.of(otherwise) : Optional.empty()).block(body, scope);
        returns.arrive();
        writer.out.at(place);
        if (!completes && !returns.isEverTaken()) {
            throw new Unreachable();
        }
        return wanted ? returns.value(Optional.of(otherwise).filter(unused -> completes)) : OneOf.NONE;
    }

    /** Notes any mistake in what it writes, so that writing can go on and find the others. Says whether there was none. */
    boolean reporting(Runnable writing) {
        try {
            writing.run();
            return true;
        } catch (SourceError error) {
            error.addTo(writer.mistakes);
        } catch (InvalidScenario invalid) {
            invalid.mistakes().forEach(writer.mistakes::add);
        }
        return false;
    }
}
