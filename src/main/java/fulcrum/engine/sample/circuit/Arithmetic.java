package fulcrum.engine.sample.circuit;

import static fulcrum.engine.sample.circuit.Wire.NO;
import static fulcrum.engine.sample.circuit.Wire.YES;

import fulcrum.program.Range;
import java.util.Arrays;

/** Adders, comparators and multipliers, each no wider than the range of its result needs. */
final class Arithmetic {
    private final Circuit circuit;

    Arithmetic(Circuit circuit) {
        this.circuit = circuit;
    }

    /** The digits of {@code word - offset}, modulo {@code 2^width}. Not to be changed. */
    Wire[] digits(Word word, long offset, int width) {
        long constant = word.offset - offset;
        if (constant == 0 && word.width() == width) {
            return word.bits();
        }
        Wire[] digits = new Wire[width];
        if (constant == 0 || word.isConstant()) {
            for (int i = 0; i < width; i++) {
                digits[i] = constant == 0 ? word.bit(i) : Wire.digit(constant, i);
            }
            return digits;
        }
        Wire carry = NO;
        for (int i = 0; i < width; i++) {
            Wire added = Wire.digit(constant, i);
            if (carry == NO && (added == NO || word.bit(i) == NO)) {
                digits[i] = added == NO ? word.bit(i) : added;
                continue;
            }
            digits[i] = circuit.xor(circuit.xor(word.bit(i), added), carry);
            carry = circuit.majority(word.bit(i), carry, added);
        }
        return digits;
    }

    /** The one digit of a number that is 0 or 1. */
    Wire truth(Word word) {
        return word.bit(0).notIf((word.offset & 1) != 0);
    }

    Word add(Word a, Word b, Range result) {
        if (a.isConstant() || b.isConstant()) {
            return (a.isConstant() ? b.plus(a.offset) : a.plus(b.offset)).upTo(result.max());
        }
        // A carry into the lowest digit is free, and often leaves an offset that later steps need not move.
        boolean carry = ((a.offset + b.offset) & 1) != 0 && a.offset + b.offset < 0;
        long offset = a.offset + b.offset - (carry ? 1 : 0);
        int width = Word.widthFor(Math.min(result.max(), a.largest() + b.largest()) - offset);
        return new Word(offset, sum(digits(a, a.offset, width), digits(b, b.offset, width), Wire.of(carry)));
    }

    /** A variable's digits, with the amount added in the marked lanes. */
    Wire[] increased(Wire[] variable, Word amount, Wire marked) {
        // Minus a number is its inverted digits plus one, and that one can be the carry.
        boolean taking = amount.offset < 0 && amount.largest() <= 0;
        boolean carry = !amount.isConstant() && (amount.offset & 1) != 0;
        Wire[] whole =
                taking ? digits(amount.negated(), 0, variable.length) : digits(amount, carry ? 1 : 0, variable.length);
        Wire[] added = new Wire[whole.length];
        for (int i = 0; i < added.length; i++) {
            added[i] = circuit.and(whole[i], marked).notIf(taking);
        }
        return sum(variable, added, taking ? YES : carry ? marked : NO);
    }

    Word multiply(Word a, Word b, Range result) {
        if (b.isConstant() && b.offset < 0) {
            return multiply(a.negated(), b.negated(), result);
        }
        if (a.isConstant() && !b.isConstant()) {
            return multiply(b, a, result);
        }
        // Times a constant, the digits scale by themselves. Otherwise multiply in two's complement.
        long offset = b.isConstant() ? a.offset * b.offset : result.min();
        int width = Word.widthFor(result.max() - offset);
        Wire[] left = digits(a, b.isConstant() ? a.offset : 0, width);
        Wire[] right = digits(b, 0, width);
        Wire[] product = digits(new Word(b.isConstant() ? 0 : -offset), 0, width);
        for (int shift = 0; shift < width; shift++) {
            Wire[] row = new Wire[width];
            for (int i = 0; i < width; i++) {
                row[i] = i < shift ? NO : circuit.and(left[i - shift], right[shift]);
            }
            product = right[shift] == NO ? product : sum(product, row, NO);
        }
        return new Word(offset, product);
    }

    /** Long division by a positive constant, rounding down. */
    Word divide(Word dividend, long max, long divisor) {
        long offset = Math.floorDiv(dividend.offset, divisor);
        int width = Word.widthFor(Math.min(max, dividend.largest()) - offset * divisor);
        Wire[] digits = digits(dividend, offset * divisor, width);
        if (Long.bitCount(divisor) == 1) {
            return new Word(offset, Arrays.copyOfRange(digits, Math.min(width, Word.widthFor(divisor) - 1), width));
        }
        return new Word(offset, quotient(digits, new Word(divisor), divisor));
    }

    /** Long division by a number above 0, rounding down. Below 0, that is to divide the inverted digits, and invert again. */
    Word divide(Word dividend, Range dividends, Word divisor, long largestDivisor) {
        int width = Word.widthFor(dividends.magnitude());
        Wire[] digits = digits(dividend, 0, width + 1);
        Wire negative = dividends.min() < 0 ? digits[width] : NO;
        Wire[] magnitude = new Wire[width];
        Arrays.setAll(magnitude, i -> circuit.xor(digits[i], negative));
        Wire[] quotient = quotient(magnitude, divisor, largestDivisor);
        if (negative == NO) {
            return new Word(0, quotient);
        }
        Wire[] signed = new Wire[width + 1];
        Arrays.setAll(signed, i -> i == width ? negative.not() : circuit.xor(quotient[i], negative));
        return new Word(-(1L << width), signed);
    }

    private Wire[] quotient(Wire[] digits, Word divisor, long largestDivisor) {
        Wire[] quotient = new Wire[digits.length];
        Wire[] remainder = new Wire[Word.widthFor(largestDivisor) + 1];
        Arrays.fill(remainder, NO);
        for (int i = digits.length - 1; i >= 0; i--) {
            System.arraycopy(remainder, 0, remainder, 1, remainder.length - 1);
            remainder[0] = digits[i];
            quotient[i] = less(new Word(0, remainder.clone()), divisor).not();
            remainder = increased(remainder, divisor.negated(), quotient[i]);
        }
        return quotient;
    }

    Wire less(Word a, Word b) {
        if (a.largest() < b.offset || b.largest() <= a.offset) {
            return Wire.of(a.largest() < b.offset);
        }
        // a < b + 1 is a <= b, which only changes where the comparison starts.
        boolean orEqual = !a.isConstant() && !b.isConstant() && b.offset == a.offset + 1;
        Word right = orEqual ? b.plus(-1) : b;
        long offset = Math.min(a.offset, right.offset);
        int width = Word.widthFor(Math.max(a.largest(), right.largest()) - offset);
        Wire[] x = digits(a, offset, width);
        Wire[] y = digits(right, offset, width);
        Wire less = Wire.of(orEqual);
        for (int i = 0; i < width; i++) {
            less = circuit.majority(x[i].not(), y[i], less);
        }
        return less;
    }

    Wire equal(Word a, Word b) {
        if (a.largest() < b.offset || b.largest() < a.offset) {
            return NO;
        }
        long offset = Math.min(a.offset, b.offset);
        int width = Word.widthFor(Math.max(a.largest(), b.largest()) - offset);
        Wire[] x = digits(a, offset, width);
        Wire[] y = digits(b, offset, width);
        // From the top, so that tests of one number against several constants share their first gates.
        Wire equal = YES;
        for (int i = width - 1; i >= 0; i--) {
            equal = circuit.and(equal, circuit.xor(x[i], y[i]).not());
        }
        return equal;
    }

    Word select(Wire condition, Word ifTrue, Word ifFalse, Range result) {
        if (condition.isConstant()) {
            return (condition == YES ? ifTrue : ifFalse).upTo(result.max());
        }
        long offset = Math.min(ifTrue.offset, ifFalse.offset);
        long max = Math.min(result.max(), Math.max(ifTrue.largest(), ifFalse.largest()));
        // Clamping leaves an offset far below the result's range, and digits that are never used.
        if (Word.widthFor(max - result.min()) < Word.widthFor(max - offset)) {
            offset = result.min();
        }
        int width = Word.widthFor(max - offset);
        return new Word(offset, select(condition, digits(ifTrue, offset, width), digits(ifFalse, offset, width)));
    }

    Wire[] select(Wire condition, Wire[] ifTrue, Wire[] ifFalse) {
        Wire[] chosen = new Wire[ifTrue.length];
        for (int i = 0; i < chosen.length; i++) {
            chosen[i] = circuit.select(condition, ifTrue[i], ifFalse[i]);
        }
        return chosen;
    }

    private Wire[] sum(Wire[] a, Wire[] b, Wire carryIn) {
        Wire[] sum = new Wire[a.length];
        Wire carry = carryIn;
        for (int i = 0; i < a.length; i++) {
            if (carry.isConstant() && b[i] == carry) {
                sum[i] = a[i];
                continue;
            }
            sum[i] = circuit.xor(circuit.xor(a[i], b[i]), carry);
            carry = i + 1 < a.length ? circuit.majority(a[i], b[i], carry) : NO;
        }
        return sum;
    }
}
