package fulcrum.engine.exact;

import java.util.Arrays;

/** A growing list of unboxed numbers, which also serves as a stack. */
final class IntList {
    private int[] items = new int[8];
    private int size;

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int get(int position) {
        return items[position];
    }

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size * 2);
        }
        items[size++] = item;
    }

    int last() {
        return items[size - 1];
    }

    int removeLast() {
        return items[--size];
    }

    void truncate(int kept) {
        size = kept;
    }

    void clear() {
        size = 0;
    }

    /** Gives all of it, and is then empty. */
    int[] drain() {
        int[] all = Arrays.copyOf(items, size);
        size = 0;
        return all;
    }
}
