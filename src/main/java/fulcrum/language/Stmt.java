package fulcrum.language;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A statement, as it was typed. */
public sealed interface Stmt {
    Place at();

    /** The expressions of its own line. */
    default List<Expr> expressions() {
        return List.of();
    }

    /** The statements directly inside it. */
    default List<Stmt> inner() {
        return List.of();
    }

    /** These statements, and all within them. */
    static Stream<Stmt> all(List<Stmt> block) {
        return block.stream().flatMap(statement -> Stream.concat(Stream.of(statement), all(statement.inner())));
    }

    /** Every expression in these statements, at any depth. */
    static Stream<Expr> expressionsIn(List<Stmt> block) {
        return all(block).flatMap(statement -> statement.expressions().stream()).flatMap(Expr::all);
    }

    enum Change {
        SET,
        ADD,
        SUBTRACT
    }

    enum Result {
        WIN,
        TIE,
        LOSS
    }

    record Let(Place at, Expr.Name name, Expr value) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }
    }

    record Assign(Place at, Expr target, Change change, Expr value) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(target, value);
        }
    }

    record If(Place at, Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }

        @Override
        public List<Stmt> inner() {
            return Stream.concat(then.stream(), otherwise.stream()).toList();
        }
    }

    record While(Place at, Expr condition, List<Stmt> inner) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }
    }

    record Repeat(Place at, Expr times, List<Stmt> inner) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(times);
        }
    }

    record For(Place at, Expr.Selection items, Optional<Expr> going, boolean includesRemoved, List<Stmt> inner)
            implements Stmt {
        @Override
        public List<Expr> expressions() {
            return Stream.concat(Stream.of(items), going.stream()).toList();
        }
    }

    record Break(Place at) implements Stmt {}

    record Return(Place at, Optional<Expr> value) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return value.stream().toList();
        }
    }

    record End(Place at) implements Stmt {}

    /** {@code win}, {@code tie} or {@code lose}. */
    record Award(Place at, Result result, Expr who) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(who);
        }
    }

    /** Its parts are words, and the expressions that stood in braces between them. */
    record Say(Place at, boolean heading, List<Expr> expressions) implements Stmt {}

    /**
     * A refusal of the scenario, or a note on it.
     *
     * @param places what it is about: the first of these that the scenario writes
     */
    record Complain(Place at, boolean refuses, List<Expr> sentence, List<Expr> places) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return Stream.concat(sentence.stream(), places.stream()).toList();
        }
    }

    /** @param step what the values are counted by, if anything */
    record Plot(Place at, Expr.Name name, String title, Labelled value, Expr series, Optional<Labelled> step)
            implements Stmt {
        /** A number, and the title of its axis. */
        public record Labelled(String label, Expr number) {}

        @Override
        public List<Expr> expressions() {
            return Stream.concat(
                            Stream.of(value.number(), series), step.stream().map(Labelled::number))
                    .toList();
        }
    }

    record Track(Place at, Expr.Name name, Expr value) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(value);
        }
    }

    record Secretly(Place at, List<Stmt> inner) implements Stmt {}

    record Require(Place at, Expr condition, String message) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(condition);
        }
    }

    /** A call whose answer is not used. */
    record Do(Place at, Expr.Call call) implements Stmt {
        @Override
        public List<Expr> expressions() {
            return List.of(call);
        }
    }
}
