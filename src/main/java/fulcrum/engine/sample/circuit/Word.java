package fulcrum.engine.sample.circuit;

import java.util.Arrays;

/** A number as wires: {@code offset} plus binary digits, lowest first. So adding a constant takes no gates. */
final class Word {
    private static final Wire[] NONE = {};

    final long offset;
    private final Wire[] bits;

    Word(long constant) {
        offset = constant;
        bits = NONE;
    }

    /** 1 or 0. */
    Word(Wire truth) {
        offset = truth == Wire.YES ? 1 : 0;
        bits = truth.isConstant() ? NONE : new Wire[] {truth};
    }

    Word(long offset, Wire[] bits) {
        int width = bits.length;
        while (width > 0 && bits[width - 1] == Wire.NO) {
            width--;
        }
        long constant = 0;
        boolean varies = false;
        for (int i = 0; i < width && !varies; i++) {
            constant |= bits[i] == Wire.YES ? 1L << i : 0;
            varies = !bits[i].isConstant();
        }
        this.offset = varies ? offset : offset + constant;
        this.bits = !varies ? NONE : width == bits.length ? bits : Arrays.copyOf(bits, width);
    }

    /** How many digits it takes to count from 0 to this. */
    static int widthFor(long largest) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, largest));
    }

    int width() {
        return bits.length;
    }

    boolean isConstant() {
        return bits.length == 0;
    }

    Wire bit(int position) {
        return position < bits.length ? bits[position] : Wire.NO;
    }

    /** Not to be changed. */
    Wire[] bits() {
        return bits;
    }

    /** The most that its digits can make it. */
    long largest() {
        return offset + (1L << bits.length) - 1;
    }

    Word plus(long constant) {
        return new Word(offset + constant, bits);
    }

    /** The same number without the digits that stay 0 as long as it is at most this. */
    Word upTo(long max) {
        int width = widthFor(max - offset);
        return width >= bits.length ? this : new Word(offset, Arrays.copyOf(bits, width));
    }

    Word negated() {
        Wire[] inverted = new Wire[bits.length];
        for (int i = 0; i < bits.length; i++) {
            inverted[i] = bits[i].not();
        }
        return new Word(-largest(), inverted);
    }
}
