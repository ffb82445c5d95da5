package fulcrum.engine.exact;

import java.util.Arrays;

/** The states found so far, and the ways out of those that have been explored. Both are numbered from 0. */
final class StateGraph {
    private static final int MOST_WAYS = 60_000_000;
    private static final int MOST_KEY_WORDS = 30_000_000;
    private static final int UNEXPLORED = -1;

    int states;
    MergePoint[] point = new MergePoint[256];
    int[] keyAt = new int[256];
    int[] firstWay = new int[256];
    int[] endWay = new int[256];
    long[] keys = new long[256];

    int ways;
    int[] to = new int[256];
    double[] chance = new double[256];
    int[] effect = new int[256];

    /** Out of a decision, the action that the way belongs to. Ways of one action stand together, the written first. */
    short[] action = new short[256];

    private int[] latestWayTo = new int[256];
    private int keyWords;

    boolean isExplored(int state) {
        return firstWay[state] != UNEXPLORED;
    }

    int stateAt(MergePoint where, long[] key) {
        int known = where.find(key);
        if (known != MergePoint.ABSENT) {
            return known;
        }
        if (states == TooManyStates.LIMIT || keyWords > MOST_KEY_WORDS) {
            throw new TooManyStates();
        }
        if (states == point.length) {
            point = Arrays.copyOf(point, states + states / 2);
            keyAt = Arrays.copyOf(keyAt, states + states / 2);
            firstWay = Arrays.copyOf(firstWay, states + states / 2);
            endWay = Arrays.copyOf(endWay, states + states / 2);
            latestWayTo = Arrays.copyOf(latestWayTo, states + states / 2);
        }
        if (keyWords + where.words() > keys.length) {
            keys = Arrays.copyOf(keys, (keyWords + where.words()) * 2);
        }
        System.arraycopy(key, 0, keys, keyWords, where.words());
        point[states] = where;
        keyAt[states] = keyWords;
        firstWay[states] = UNEXPLORED;
        endWay[states] = UNEXPLORED;
        latestWayTo[states] = UNEXPLORED;
        keyWords += where.words();
        where.add(key, states);
        return states++;
    }

    /** Adds a way out of the state that is being explored, or adds its chance to an equal one. */
    void addWay(int from, int taken, int next, double odds, int changes) {
        int latest = latestWayTo[next];
        if (latest >= firstWay[from] && effect[latest] == changes && action[latest] == taken) {
            chance[latest] += odds;
            return;
        }
        if (ways == MOST_WAYS) {
            throw new TooManyStates();
        }
        if (ways == to.length) {
            to = Arrays.copyOf(to, ways + ways / 2);
            chance = Arrays.copyOf(chance, ways + ways / 2);
            effect = Arrays.copyOf(effect, ways + ways / 2);
            action = Arrays.copyOf(action, ways + ways / 2);
        }
        to[ways] = next;
        chance[ways] = odds;
        effect[ways] = changes;
        action[ways] = (short) taken;
        latestWayTo[next] = ways++;
    }
}
