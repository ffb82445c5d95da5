package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.program.Ballot;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Exit;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes {@code secretly}: every decision is taken on the state before the block, and the answers are set at its end. */
final class Secrets {
    /** One decision of the block, which is taken where it is reached. */
    private record Secret(
            Flag reached, Stmt.Assign assign, Decl.Decision decision, List<Symbolic> arguments, Assignable target) {}

    private final Writer writer;
    private final Emitter out;
    private final List<Secret> secrets = new ArrayList<>();

    Secrets(Writer writer) {
        this.writer = writer;
        this.out = writer.out;
    }

    void write(Stmt.Secretly block, Scope<Local> scope) {
        gather(block.inner(), Flag.YES, scope);
        // The solver sees all that has been rolled, so it decides before the others' strategies draw on chance.
        IdentityHashMap<Secret, Deciding> solved = leaveOpen();
        IdentityHashMap<Secret, Symbolic> answers = new IdentityHashMap<>();
        for (Secret secret : secrets) {
            Deciding open = solved.get(secret);
            out.at(secret.assign().value().at())
                    .valueIf(
                            secret.reached(),
                            () -> open != null
                                    ? open.play(true)
                                    : deciding(secret).take(true))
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

    /** Puts all the decisions that are open to the solver in one step. */
    private IdentityHashMap<Secret, Deciding> leaveOpen() {
        IdentityHashMap<Secret, Deciding> solved = new IdentityHashMap<>();
        List<Ballot> ballots = new ArrayList<>();
        List<Consumer<Value>> takers = new ArrayList<>();
        for (Secret secret : secrets) {
            if (Deciding.openAmong(writer, secret.arguments().get(0)).isEmpty()) {
                continue;
            }
            // That step cannot lie in each one's own branch, so an exit keeps the trials that skip it from failing.
            Exit skipped = new Exit(out.at(secret.assign().value().at()));
            out.when(secret.reached().not(), () -> {
                skipped.take();
                return true;
            });
            Deciding deciding = deciding(secret);
            for (OpenDecision opening : deciding.openings()) {
                ballots.add(onlyIf(opening.decides().and(out.isPlaying()), opening.ballot()));
                takers.add(chosen -> deciding.overrule(opening, chosen));
            }
            skipped.arrive();
            solved.put(secret, deciding);
        }
        Iterator<Value> chosen = out.script().chooseSecretly(ballots).iterator();
        takers.forEach(taker -> taker.accept(chosen.next()));
        return solved;
    }

    /** Where it is not taken, it has just its first action, which nothing reads. */
    private static Ballot onlyIf(Flag taken, Ballot.Open ballot) {
        List<Flag> legal = new ArrayList<>();
        ballot.legal().forEach(flag -> legal.add(legal.isEmpty() ? taken.not().or(flag) : taken.and(flag)));
        return new Ballot.Open(ballot.choice(), legal, taken.then(ballot.written(), Value.ZERO), ballot.line());
    }

    private Deciding deciding(Secret secret) {
        return new Deciding(writer, secret.decision(), secret.arguments());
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
                                reached, assign, decision, arguments, Assignable.of(writer, assign.target(), scope))));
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
