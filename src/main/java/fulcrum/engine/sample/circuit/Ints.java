package fulcrum.engine.sample.circuit;

import java.util.Arrays;

/** A list of numbers that grows, without boxing them. */
final class Ints {
    private int[] numbers;
    private int size;

    Ints(int expected) {
        numbers = new int[expected];
    }

    void add(int number) {
        if (size == numbers.length) {
            numbers = Arrays.copyOf(numbers, size * 2 + 1);
        }
        numbers[size++] = number;
    }

    int size() {
        return size;
    }

    int get(int position) {
        return numbers[position];
    }

    boolean contains(int number) {
        for (int i = 0; i < size; i++) {
            if (numbers[i] == number) {
                return true;
            }
        }
        return false;
    }

    /** Keeps those whose count is above zero. */
    void keepIfCounted(int[] counts) {
        int kept = 0;
        for (int i = 0; i < size; i++) {
            int number = numbers[i];
            numbers[kept] = number;
            kept += Integer.signum(counts[number]);
        }
        size = kept;
    }

    int[] toArray() {
        return Arrays.copyOf(numbers, size);
    }
}
