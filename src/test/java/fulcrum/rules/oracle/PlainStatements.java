package fulcrum.rules.oracle;

import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Stmt;
import fulcrum.rules.oracle.Plain.FieldGroup;
import fulcrum.rules.oracle.Plain.Holder;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays statements, for the plain interpreter. */
final class PlainStatements {
    private static final int MOST_STATEMENTS = 1_000;

    /** Something that can be set. */
    record Slot(Supplier<Plain> get, Consumer<Plain> set) {}

    /** A {@code break}, a {@code return} or an {@code end}, on its way out. */
    private static final class Leaving extends RuntimeException {
        private final Stmt by;
        private final Optional<Plain> value;

        Leaving(Stmt by, Optional<Plain> value) {
            super(null, null, false, false);
            this.by = by;
            this.value = value;
        }

        Optional<Plain> caughtAs(Class<? extends Stmt> kind) {
            if (!kind.isInstance(by)) {
                throw this;
            }
            return value;
        }
    }

    private final PlainTrial trial;
    private @Nullable List<Runnable> secrets;
    private int played;

    PlainStatements(PlainTrial trial) {
        this.trial = trial;
    }

    /** The conflict, or what starts a session. */
    void play(String key) {
        try {
            if (trial.book.routines.get(key) instanceof Decl.Rule rule) {
                answer(rule.body(), Names.of(rule, null));
            }
        } catch (Leaving leaving) {
            leaving.caughtAs(Stmt.End.class);
        }
    }

    Plain call(Expr.Call call, Names names) {
        String key = call.name().key();
        Decl callee = key.equals("original") ? trial.book.originals.get(names.within()) : trial.book.routines.get(key);
        if (callee == null) {
            return new PlainFunctions(trial, names).call(call);
        }
        List<Plain> arguments = trial.expressions.values(call.arguments(), names);
        List<Expr.Name> parameters =
                callee instanceof Decl.Rule rule ? rule.parameters() : ((Decl.Decision) callee).parameters();
        Names inner = Names.of(callee, null);
        for (int i = 0; i < parameters.size(); i++) {
            inner.own().put(parameters.get(i).key(), arguments.get(i));
        }
        return callee instanceof Decl.Rule rule
                ? answer(rule.body(), inner).orElse(Plain.NONE)
                : new PlainDecision(
                                trial, (Decl.Decision) callee, arguments.get(0).as(Holder.class), inner)
                        .take();
    }

    /** What these statements return, if anything. */
    Optional<Plain> answer(List<Stmt> body, Names names) {
        try {
            block(body, names);
            return Optional.empty();
        } catch (Leaving leaving) {
            return leaving.caughtAs(Stmt.Return.class);
        }
    }

    Slot slot(Expr target, Names names) {
        if (target instanceof Expr.Name name) {
            Map<String, Plain> block = names.having(name.key());
            return block == null
                    ? field(trial.shared, name.key())
                    : new Slot(() -> block.get(name.key()), value -> block.put(name.key(), value));
        } else if (target instanceof Expr.Member member) {
            return field(value(member.owner(), names), member.name().key());
        }
        Expr.Index index = (Expr.Index) target;
        Slot owner = slot(index.owner(), names);
        Plain position = value(index.index(), names);
        if (owner.get().get() instanceof FieldGroup group) {
            return field(group, position.as(Plain.Text.class).key());
        }
        Supplier<Plain> item = () -> trial.expressions.itemAt(owner.get().get(), position);
        return new Slot(item, value -> {
            item.get();
            List<Plain> items = new ArrayList<>(owner.get().get().items());
            items.set(position.whole() - 1, value);
            owner.set().accept(Plain.list(items));
        });
    }

    private Slot field(Plain owner, String key) {
        Holder holder = owner instanceof FieldGroup group ? group.holder() : owner.as(Holder.class);
        String whole = trial.expressions.wholeName(holder, key).orElse(key);
        return new Slot(() -> trial.expressions.member(holder, whole, false), value -> {
            if (key.equals("result")) {
                trial.results.put(holder, value.as(Plain.Text.class).key());
            } else {
                holder.fields.put(whole, trial.fitted(holder, whole, value));
            }
        });
    }

    private Plain value(Expr expression, Names names) {
        return trial.expressions.value(expression, names);
    }

    private void block(List<Stmt> statements, Names outer) {
        Names names = outer;
        for (Stmt statement : statements) {
            if (++played > MOST_STATEMENTS) {
                throw new Branching.TooManyWays();
            } else if (statement instanceof Stmt.Let let) {
                names = names.with(let.name().key(), value(let.value(), names));
            } else {
                play(statement, names);
            }
        }
    }

    private void play(Stmt statement, Names names) {
        if (statement instanceof Stmt.Assign assign) {
            assign(assign, names);
        } else if (statement instanceof Stmt.If choice) {
            block(value(choice.condition(), names).holds() ? choice.then() : choice.otherwise(), names);
        } else if (statement instanceof Stmt.Return result) {
            throw new Leaving(statement, result.value().map(answer -> value(answer, names)));
        } else if (statement instanceof Stmt.Break || statement instanceof Stmt.End) {
            throw new Leaving(statement, Optional.empty());
        } else if (statement instanceof Stmt.Award award) {
            Plain who = value(award.who(), names);
            for (Plain each :
                    PlainExpressions.add(Plain.list(List.of()), true, who).items()) {
                Holder holder = (Holder) each;
                trial.results.put(
                        trial.sides.containsKey(holder) ? holder : trial.sideOf(holder),
                        award.result().name().toLowerCase(Locale.ROOT));
            }
        } else if (statement instanceof Stmt.Track track) {
            int value = value(track.value(), names).whole();
            trial.tracked
                    .computeIfAbsent(track.name().key(), unused -> new ArrayList<>())
                    .add(value);
        } else if (statement instanceof Stmt.Secretly secret) {
            List<Runnable> settings = new ArrayList<>();
            secrets = settings;
            block(secret.inner(), names);
            secrets = null;
            settings.forEach(Runnable::run);
        } else if (statement instanceof Stmt.Do call) {
            call(call.call(), names);
        } else if (!(statement instanceof Stmt.Say)) {
            try {
                loop(statement, names);
            } catch (Leaving leaving) {
                leaving.caughtAs(Stmt.Break.class);
            }
        }
    }

    private void assign(Stmt.Assign assign, Names names) {
        // The rules that a secret decision calls set their own variables at once.
        List<Runnable> later = secrets;
        secrets = null;
        Plain value = value(assign.value(), names);
        Slot slot = slot(assign.target(), names);
        secrets = later;
        Runnable setting = () -> slot.set()
                .accept(
                        assign.change() == Stmt.Change.SET
                                ? value
                                : PlainExpressions.add(slot.get().get(), assign.change() == Stmt.Change.ADD, value));
        if (later == null) {
            setting.run();
        } else {
            later.add(setting);
        }
    }

    private void loop(Stmt loop, Names names) {
        if (loop instanceof Stmt.While repeated) {
            while (value(repeated.condition(), names).holds()) {
                block(loop.inner(), names);
            }
        } else if (loop instanceof Stmt.Repeat repeated) {
            for (int left = value(repeated.times(), names).whole(); left > 0; left--) {
                block(loop.inner(), names);
            }
        } else {
            forEach((Stmt.For) loop, names);
        }
    }

    private void forEach(Stmt.For each, Names names) {
        Expr.Selection items = each.items();
        Expr ordered =
                new Expr.Selection(Optional.empty(), items.item(), items.source(), Optional.empty(), items.order());
        for (Plain item : value(ordered, names).items()) {
            Names inner = names.with(items.item().key(), item);
            if ((each.includesRemoved() || !trial.isRemoved(item)) && trial.expressions.holds(items.where(), inner)) {
                if (!trial.expressions.holds(each.going(), inner)) {
                    return;
                }
                block(each.inner(), inner);
            }
        }
    }
}
