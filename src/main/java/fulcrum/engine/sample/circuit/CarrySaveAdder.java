package fulcrum.engine.sample.circuit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Adds up many numbers, a column of digits at a time, with one full adder for each digit (a carry-save adder). */
final class CarrySaveAdder {
    private final Circuit circuit;
    private final List<Deque<Wire>> columns = new ArrayList<>();

    CarrySaveAdder(Circuit circuit) {
        this.circuit = circuit;
    }

    /** Its digits, lowest first. */
    void add(Wire[] number) {
        for (int place = 0; place < number.length; place++) {
            add(number[place], place);
        }
    }

    Wire[] total(int width) {
        Wire[] digits = new Wire[width];
        for (int place = 0; place < width; place++) {
            Deque<Wire> column = column(place);
            if (column.size() == 2) {
                reduce(column.pop(), column.pop(), Wire.NO, place);
            }
            digits[place] = column.isEmpty() ? Wire.NO : column.pop();
        }
        return digits;
    }

    private void add(Wire digit, int place) {
        Deque<Wire> column = column(place);
        if (digit != Wire.NO && column.size() == 2) {
            reduce(column.pop(), column.pop(), digit, place);
        } else if (digit != Wire.NO) {
            column.push(digit);
        }
    }

    private void reduce(Wire a, Wire b, Wire c, int place) {
        column(place).push(circuit.xor(circuit.xor(a, b), c));
        add(circuit.majority(a, b, c), place + 1);
    }

    private Deque<Wire> column(int place) {
        while (columns.size() <= place) {
            columns.add(new ArrayDeque<>());
        }
        return columns.get(place);
    }
}
