package fulcrum.language;

import fulcrum.dice.Roll;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** An expression, as it was typed. */
public sealed interface Expr {
    Place at();

    /** The expressions directly inside it. */
    default List<Expr> children() {
        return List.of();
    }

    /** Itself and everything within it. */
    default Stream<Expr> all() {
        return Stream.of(this).mapMulti(Expr::visit);
    }

    private void visit(Consumer<Expr> visitor) {
        visitor.accept(this);
        children().forEach(child -> child.visit(visitor));
    }

    default boolean mentions(String key) {
        return this instanceof Name name
                ? name.key().equals(key)
                : children().stream().anyMatch(child -> child.mentions(key));
    }

    enum Operator {
        PLUS,
        MINUS,
        TIMES,
        OVER,
        MOD,
        RANGE,
        BELOW,
        AT_MOST,
        EQUAL,
        UNEQUAL,
        AT_LEAST,
        ABOVE,
        IN,
        AND,
        OR;

        public boolean compares() {
            return compareTo(BELOW) >= 0 && compareTo(ABOVE) <= 0;
        }

        public boolean givesTruth() {
            return compareTo(BELOW) >= 0;
        }
    }

    /** What stands in for text that could not be read, so that checking can go on. */
    record Broken(Place at) implements Expr {}

    /** Its scale is above 0 if it was typed with a point or a percent sign. */
    record Numeral(Place at, BigDecimal number, boolean percent) implements Expr {}

    record Truth(Place at, boolean holds) implements Expr {}

    record None(Place at) implements Expr {}

    record Word(Place at, String text) implements Expr {}

    record Dice(Place at, Roll roll) implements Expr {}

    record Name(Place at, String key, String text) implements Expr {}

    record Member(Expr owner, Name name) implements Expr {
        @Override
        public Place at() {
            return name.at();
        }

        @Override
        public List<Expr> children() {
            return List.of(owner);
        }
    }

    record Index(Place at, Expr owner, Expr index) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(owner, index);
        }
    }

    record Call(Name name, List<Expr> arguments) implements Expr {
        @Override
        public Place at() {
            return name.at();
        }

        @Override
        public List<Expr> children() {
            return arguments;
        }
    }

    record Not(Place at, Expr operand) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(operand);
        }
    }

    /** A minus sign alone is read as taking from 0. */
    record Binary(Place at, Operator operator, Expr left, Expr right) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(left, right);
        }
    }

    record Conditional(Place at, Expr condition, Expr ifTrue, Expr ifFalse) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(condition, ifTrue, ifFalse);
        }
    }

    /** {@code roll DICE}: a number. */
    record Rolled(Place at, Expr dice) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(dice);
        }
    }

    /** {@code roll COUNT of DICE}: a pool. */
    record RolledPool(Place at, Expr count, Expr dice) implements Expr {
        @Override
        public List<Expr> children() {
            return List.of(count, dice);
        }
    }

    record Listed(Place at, List<Expr> items) implements Expr {
        @Override
        public List<Expr> children() {
            return items;
        }
    }

    record Mapped(Place at, List<Expr> keys, List<Expr> values) implements Expr {
        @Override
        public List<Expr> children() {
            return Stream.concat(keys.stream(), values.stream()).toList();
        }
    }

    record SortKey(Expr key, boolean highest) {}

    /** {@code LEAD for ITEM in SOURCE where CONDITION by KEYS}. */
    record Selection(Optional<Expr> lead, Name item, Expr source, Optional<Expr> where, List<SortKey> order)
            implements Expr {
        @Override
        public Place at() {
            return item.at();
        }

        /** What is read once for each item. */
        public List<Expr> perItem() {
            return Stream.of(where.stream(), order.stream().map(SortKey::key), lead.stream())
                    .flatMap(parts -> parts)
                    .toList();
        }

        @Override
        public List<Expr> children() {
            return Stream.concat(Stream.of(source), perItem().stream()).toList();
        }
    }
}
