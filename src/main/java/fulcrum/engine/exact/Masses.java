package fulcrum.engine.exact;

import java.util.Arrays;

/**
 * The masses that wait at states. Few states hold one at a time, so where a mass is more than its probability, they
 * share a pool of places.
 */
final class Masses {
    /** Replaced as it grows, so ask {@link #placeFor} first. */
    double[] values;

    private final int stride;
    private final IntList free = new IntList();

    /** For each state, where its mass begins. Those that have none share the first place, which stays empty. */
    private int[] places = {};

    private int used;

    Masses(int stride) {
        this.stride = stride;
        values = new double[stride];
        used = stride;
    }

    void makeRoom(int states) {
        if (stride == 1 && values.length < states) {
            values = Arrays.copyOf(values, grown(values.length, states));
        } else if (stride > 1 && places.length < states) {
            places = Arrays.copyOf(places, grown(places.length, states));
        }
    }

    double probabilityAt(int state) {
        return values[stride == 1 ? state : places[state]];
    }

    /** Where the state's mass begins, to be added to. */
    int placeFor(int state) {
        if (stride == 1) {
            return state;
        }
        if (places[state] == 0) {
            places[state] = free.isEmpty() ? newPlace() : free.removeLast();
        }
        return places[state];
    }

    /** Takes the mass that waits at the state into this array. */
    void lift(int state, double[] mass, int at) {
        int place = placeFor(state);
        for (int i = 0; i < stride; i++) {
            mass[at + i] = values[place + i];
            values[place + i] = 0;
        }
        if (stride > 1) {
            free.add(place);
            places[state] = 0;
        }
    }

    private int newPlace() {
        used = Math.addExact(used, stride);
        values = used <= values.length ? values : Arrays.copyOf(values, grown(values.length, used));
        return used - stride;
    }

    private static int grown(int length, int needed) {
        return Math.max(needed, length + length / 2);
    }
}
