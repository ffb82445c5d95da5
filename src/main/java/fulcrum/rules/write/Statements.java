package fulcrum.rules.write;

import fulcrum.game.Play;
import fulcrum.language.Expr;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Step;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Exit;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.rules.value.Unreachable;
import fulcrum.strategy.Quantity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Writes the statements of one rule or option. Each method says whether a trial can get past what it wrote. */
final class Statements {
    private final Writer writer;
    private final Emitter out;
    private final Exit returns;
    private final Optional<Symbolic> bareAnswer;
    private final Deque<Exit> loops = new ArrayDeque<>();

    /** @param bareAnswer what a `return` with no value gives; empty if no answer is wanted */
    Statements(Writer writer, Exit returns, Optional<Symbolic> bareAnswer) {
        this.writer = writer;
        this.out = writer.out;
        this.returns = returns;
        this.bareAnswer = bareAnswer;
    }

    boolean block(List<Stmt> block, Scope<Local> scope) {
        if (!block.isEmpty()) {
            writer.enter(block);
        }
        return rest(block, scope);
    }

    /** The body of a loop, which this exit leaves. */
    boolean lap(List<Stmt> body, Scope<Local> scope, Exit leave) {
        loops.push(leave);
        try {
            return block(body, scope);
        } finally {
            loops.pop();
        }
    }

    /** Sets the target, and tells of the change. */
    static void assign(Writer writer, Stmt.Assign assign, Assignable target, Symbolic value) {
        Emitter out = writer.out.at(assign.at());
        boolean told = writer.shows(assign.at());
        Symbolic before = told ? target.get() : OneOf.NONE;
        boolean adds = assign.change() == Stmt.Change.ADD;
        Optional<Value> amount = value instanceof Num number ? number.whole() : Optional.empty();
        if (assign.change() == Stmt.Change.SET) {
            target.set(value);
        } else if (amount.isEmpty() || !target.add(adds ? amount.get() : Value.ZERO.minus(amount.get()))) {
            target.set(writer.expressions.add(target.get(), adds, value));
        }
        if (told) {
            Symbolic after = target.get();
            Object[] parts = Stream.concat(target.name().stream(), Stream.of(before, after))
                    .toArray();
            out.script()
                    .when(
                            Symbolics.equal(out, before, after).not(),
                            () -> writer.show(
                                    assign.at(), "{}".repeat(target.name().size()) + " goes from {} to {}", parts));
        }
    }

    private boolean rest(List<Stmt> statements, Scope<Local> outer) {
        Scope<Local> scope = outer;
        for (int i = 0; i < statements.size(); i++) {
            Stmt statement = statements.get(i);
            List<Stmt> later = statements.subList(i + 1, statements.size());
            try {
                out.at(statement.at());
                if (statement instanceof Stmt.Let let) {
                    Scope<Local> inner = let(let, scope);
                    if (inner.variable(let.name().key()).orElseThrow() instanceof Local.Fixed fixed
                            && WorkingCopies.isChosenCharacter(fixed.get())) {
                        return out.when(
                                Flag.YES,
                                () -> writer.copies.during(
                                        List.of(let.name()), List.of(fixed.get()), () -> rest(later, inner)));
                    }
                    scope = inner;
                } else if (statement instanceof Stmt.If choice) {
                    Optional<Boolean> ended = conditional(choice, later, scope);
                    if (ended.isPresent()) {
                        return ended.get();
                    }
                } else if (!write(statement, scope)) {
                    return false;
                }
            } catch (Unreachable stopped) {
                return false;
            } catch (SourceError error) {
                error.addTo(writer.mistakes);
                if (statement instanceof Stmt.Let || statement instanceof Stmt.Return) {
                    return false;
                }
            }
            if (out.mayHaveLeft() && !later.isEmpty()) {
                Scope<Local> known = scope;
                return out.when(Flag.YES, () -> rest(later, known));
            }
        }
        return true;
    }

    /** The story gives a value that play decides, unless the line before has just done so. */
    private Scope<Local> let(Stmt.Let let, Scope<Local> scope) {
        Symbolic value = writer.evaluate(let.value(), scope);
        if (writer.watches(Play.Watch.STORY)
                && !(let.value() instanceof Expr.Rolled || let.value() instanceof Expr.RolledPool)
                && !(let.value() instanceof Expr.Conditional choice
                        && choice.ifTrue() instanceof Expr.Rolled
                        && choice.ifFalse() instanceof Expr.Rolled)
                && !(value.isFixed() && writer.isPlain(let.value(), scope))) {
            writer.show(let.at(), "{} is {}", let.name().text(), value);
        }
        return writer.bind(scope, let.name(), value);
    }

    /** If its first branch always leaves, the later statements join the other, and this says how the block ends. */
    private Optional<Boolean> conditional(Stmt.If choice, List<Stmt> later, Scope<Local> scope) {
        Flag holds = writer.holds(choice.condition(), scope);
        Flag playing = out.isPlaying();
        if (holds.isImpossible()) {
            return out.when(Flag.YES, () -> block(choice.otherwise(), scope)) ? Optional.empty() : Optional.of(false);
        }
        boolean goesOn = out.when(holds, () -> block(choice.then(), scope));
        boolean otherGoesOn = out.whenPlaying(
                playing.unless(holds),
                () -> block(choice.otherwise(), scope) && (goesOn || out.when(Flag.YES, () -> rest(later, scope))));
        return goesOn ? Optional.empty() : Optional.of(otherGoesOn);
    }

    private boolean write(Stmt statement, Scope<Local> scope) {
        if (statement instanceof Stmt.Assign assign) {
            Symbolic value = writer.evaluate(assign.value(), scope);
            return then(() -> assign(writer, assign, Assignable.of(writer, assign.target(), scope), value));
        } else if (statement instanceof Stmt.Do call) {
            writer.calls.call(call.call(), scope, false);
            return true;
        } else if (statement instanceof Stmt.While
                || statement instanceof Stmt.Repeat
                || statement instanceof Stmt.For) {
            return new Loops(writer, this, statement, scope).write();
        } else if (statement instanceof Stmt.Return result) {
            Optional<Symbolic> value = result.value().map(answer -> writer.evaluate(answer, scope));
            then(() -> bareAnswer.ifPresentOrElse(bare -> returns.take(value.orElse(bare)), returns::take));
            return false;
        } else if (statement instanceof Stmt.Break || statement instanceof Stmt.End) {
            (statement instanceof Stmt.Break ? loops.element() : writer.table().end()).take();
            return false;
        } else if (statement instanceof Stmt.Award award) {
            Symbolic who = writer.evaluate(award.who(), scope);
            return then(() -> writer.table().results().award(award, who));
        } else if (statement instanceof Stmt.Track track) {
            Quantity value = writer.expressions.number(track.value(), scope);
            return then(() -> writer.table().track(track, value));
        } else if (statement instanceof Stmt.Secretly secret) {
            return then(() -> new Secrets(writer).write(secret, scope));
        } else if (statement instanceof Stmt.Require require) {
            out.stopIf(
                    writer.holds(require.condition(), scope).not(),
                    new Step.Fail(require.at().mistake(require.message()).toString()));
            return true;
        }
        if (statement instanceof Stmt.Complain complaint) {
            writer.inspection()
                    .orElseThrow(
                            () -> out.error("`refuse` and `note` stand in a `check` block. In play, write `require`."))
                    .complain(complaint, scope);
        } else if (statement instanceof Stmt.Plot plot) {
            new Plotting(writer, scope).write(plot);
        } else {
            say((Stmt.Say) statement, scope);
        }
        return true;
    }

    /** For what must not happen once a rule that this statement called has ended the conflict. */
    private boolean then(Runnable effect) {
        return out.when(Flag.YES, () -> {
            effect.run();
            return true;
        });
    }

    /** Its parts are worked out even if no story is told, so that a mistake in one is found by every command. */
    private void say(Stmt.Say line, Scope<Local> scope) {
        List<Expr> parts = line.expressions();
        Supplier<Object[]> phrases =
                () -> parts.stream().map(new Sentences(writer, scope)::phrase).toArray();
        if (writer.watches(Play.Watch.STORY) && line.heading()) {
            out.script().announce("{}".repeat(parts.size()), phrases.get());
        } else if (writer.watches(Play.Watch.STORY)) {
            out.script().say("{}".repeat(parts.size()), phrases.get());
        } else {
            out.script().aside(() -> out.afresh(phrases));
        }
    }
}
