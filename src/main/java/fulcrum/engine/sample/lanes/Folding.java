package fulcrum.engine.sample.lanes;

import static fulcrum.engine.sample.lanes.Operand.NO;
import static fulcrum.engine.sample.lanes.Operand.YES;
import static fulcrum.engine.sample.lanes.Operand.isConstant;
import static fulcrum.engine.sample.lanes.Operand.isInverted;
import static fulcrum.engine.sample.lanes.Operand.not;
import static fulcrum.engine.sample.lanes.Operand.notIf;
import static fulcrum.engine.sample.lanes.Operand.number;

import fulcrum.engine.sample.lanes.Gates.Kind;

/**
 * Logic on {@linkplain Operand operands}, which needs a smaller gate or none where they are constant or alike. It serves
 * once as a circuit is built, and again as it is played, when many more of its bits turn out to be constant.
 */
public abstract class Folding {
    /** Makes a gate that does not fold, and gives its result. An input that it does not use is {@code NO}. */
    protected abstract int gate(Kind kind, int a, int b, int c);

    public final int and(int a, int b) {
        int low = Math.min(a, b);
        int high = Math.max(a, b);
        if (isConstant(low)) {
            return low == YES ? high : NO;
        }
        if (number(low) == number(high)) {
            return low == high ? low : NO;
        }
        return gate(Kind.AND, low, high, NO);
    }

    public final int or(int a, int b) {
        return not(and(not(a), not(b)));
    }

    public final int xor(int a, int b) {
        int low = Math.min(a, b) & ~1;
        int high = Math.max(a, b) & ~1;
        return notIf(low == NO || low == high ? low ^ high : gate(Kind.XOR, low, high, NO), isInverted(a ^ b));
    }

    public final int select(int condition, int ifTrue, int ifFalse) {
        if (isConstant(condition) || ifTrue == ifFalse) {
            return condition == NO ? ifFalse : ifTrue;
        }
        if (isConstant(ifTrue) || number(ifTrue) == number(condition)) {
            return ifTrue == YES || ifTrue == condition ? or(condition, ifFalse) : and(not(condition), ifFalse);
        }
        if (isConstant(ifFalse) || number(ifFalse) == number(condition)) {
            return ifFalse == NO || ifFalse == condition ? and(condition, ifTrue) : or(not(condition), ifTrue);
        }
        if (ifTrue == not(ifFalse)) {
            return xor(condition, ifFalse);
        }
        boolean invert = isInverted(ifFalse);
        return notIf(gate(Kind.SELECT, notIf(ifTrue, invert), notIf(ifFalse, invert), condition), invert);
    }

    public final int majority(int a, int b, int c) {
        if (isConstant(c)) {
            return c == YES ? or(a, b) : and(a, b);
        }
        if (number(a) == number(b)) {
            return a == b ? a : c;
        }
        boolean folds = isConstant(a) || isConstant(b) || number(a) == number(c) || number(b) == number(c);
        return folds ? majority(c, a, b) : gate(Kind.MAJORITY, a, b, c);
    }
}
