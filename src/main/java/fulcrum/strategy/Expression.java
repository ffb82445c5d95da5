package fulcrum.strategy;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A parsed condition or measure. Columns count from 0 at the start of its text. */
sealed interface Expression {
    enum Operator {
        PLUS,
        MINUS,
        TIMES,
        OVER,
        MIN,
        MAX,
        BELOW,
        AT_MOST,
        EQUAL,
        UNEQUAL,
        AT_LEAST,
        ABOVE,
        AND,
        OR;

        boolean compares() {
            return compareTo(BELOW) >= 0 && compareTo(ABOVE) <= 0;
        }
    }

    record Literal(BigDecimal number, boolean percent, int column) implements Expression {}

    record Word(String key) implements Expression {}

    record Not(Expression operand) implements Expression {}

    record Chance(Expression odds, int column) implements Expression {}

    record Binary(Operator operator, Expression left, Expression right) implements Expression {}

    /** Whether it is a yes or no, rather than a number. */
    default boolean isTruth() {
        if (this instanceof Binary binary) {
            return binary.operator().compareTo(Operator.BELOW) >= 0;
        }
        return this instanceof Not || this instanceof Chance;
    }

    /** Hands over itself and everything within it. */
    default void visit(Consumer<Expression> visitor) {
        visitor.accept(this);
        if (this instanceof Binary binary) {
            binary.left().visit(visitor);
            binary.right().visit(visitor);
        } else if (this instanceof Not not) {
            not.operand().visit(visitor);
        } else if (this instanceof Chance chance) {
            chance.odds().visit(visitor);
        }
    }

    default List<Expression> parts() {
        List<Expression> parts = new ArrayList<>();
        visit(parts::add);
        return parts;
    }
}
