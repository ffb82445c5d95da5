package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** Writes {@code secretly}: every decision is taken on the state before the block, and the answers are set at its end. */
final class Secrets {
    /** One decision of the block, which is taken where it is reached. */
    private record Secret(
            Flag reached, Stmt.Assign assign, Decl.Decision decision, List<Symbolic> arguments, Target target) {}

    private final Writer writer;
    private final Emitter out;
    private final List<Secret> secrets = new ArrayList<>();

    Secrets(Writer writer) {
        this.writer = writer;
        this.out = writer.out;
    }

    void write(Stmt.Secretly block, Scope<Local> scope) {
        gather(block.inner(), Flag.YES, scope);
        requireOneSideOpen(block);
        // The solver sees all that has been rolled, so it decides before the others' strategies draw on chance.
        List<Secret> order = secrets.stream()
                .sorted(Comparator.comparing(secret -> openAt(secret).isEmpty()))
                .toList();
        IdentityHashMap<Secret, Symbolic> answers = new IdentityHashMap<>();
        for (Secret secret : order) {
            out.at(secret.assign().value().at())
                    .valueIf(
                            secret.reached(),
                            () -> new Deciding(writer, secret.decision(), secret.arguments()).take(true))
                    .ifPresent(answer -> answers.put(secret, answer));
        }
        for (Secret secret : secrets) {
            Optional.ofNullable(answers.get(secret))
                    .ifPresent(answer -> out.when(secret.reached(), () -> {
                        Statements.assign(writer, secret.assign(), secret.target(), answer);
                        return true;
                    }));
        }
    }

    private List<Atom> openAt(Secret secret) {
        return Deciding.openAmong(writer, secret.arguments().get(0));
    }

    private void requireOneSideOpen(Stmt.Secretly block) {
        long sides = secrets.stream()
                .flatMap(secret -> openAt(secret).stream())
                .map(character -> writer.cast.sideOf(OneOf.of(character)).sample())
                .distinct()
                .count();
        if (sides > 1) {
            throw out.at(block.at())
                    .error("perfect play of secret decisions can be found for one side only. Solve with --for NAME.");
        }
    }

    /** No branch is written here, so that what each decision needs is still at hand when the block ends. */
    private void gather(List<Stmt> statements, Flag reached, Scope<Local> scope) {
        for (Stmt statement : reached.isImpossible() ? List.<Stmt>of() : statements) {
            if (statement instanceof Stmt.If choice) {
                Flag holds = out.andThen(reached, () -> writer.holds(choice.condition(), scope));
                gather(choice.then(), holds, scope);
                gather(choice.otherwise(), reached.unless(holds), scope);
            } else if (statement instanceof Stmt.For loop) {
                gather(loop, reached, scope);
            } else {
                Stmt.Assign assign = (Stmt.Assign) statement;
                Expr.Call call = (Expr.Call) assign.value();
                Decl.Decision decision = (Decl.Decision)
                        writer.book.callee(call.name().key(), scope.within()).orElseThrow();
                out.valuesIf(reached, () -> writer.expressions.all(call.arguments(), scope))
                        .ifPresent(arguments -> secrets.add(new Secret(
                                reached, assign, decision, arguments, Target.of(writer, assign.target(), scope))));
            }
        }
    }

    private void gather(Stmt.For loop, Flag reached, Scope<Local> scope) {
        Optional<Symbolic> items =
                out.valueIf(reached, () -> Sequences.singly(out, writer.expressions.items(loop.items(), scope)));
        Flag going = reached;
        for (Entry entry : items.map(list -> ((Items) list).entries()).orElse(List.of())) {
            Scope<Local> inner = scope.with(loop.items().item(), new Local.Fixed(entry.value()));
            Flag due = going.and(entry.isThere())
                    .unless(loop.includesRemoved() ? Flag.NO : writer.cast.isRemovedItem(entry.value()));
            Flag played = loop.going()
                    .map(test -> out.andThen(due, () -> writer.holds(test, inner)))
                    .orElse(due);
            gather(loop.inner(), played, inner);
            going = loop.going().isPresent() ? going.unless(due.unless(played)) : going;
        }
    }
}
