package fulcrum.engine.exact;

import fulcrum.engine.Hashing;
import java.util.Arrays;

/**
 * All that a state's edges say, but for where they lead. Millions of states share a few thousand of these. The edges
 * come in groups: one for each legal action, the written one first, or a single group where nobody decides.
 */
final class EdgeLabels {
    static final EdgeLabels NO_EDGES = new EdgeLabels(0, 0);

    int edges;
    double[] chance;
    int[] effect;

    /** The logarithm of one over each chance, in those that the graph keeps. */
    float[] surprise = {};

    int groups;
    int[] action;

    /** Where each group's edges end. */
    int[] end;

    /** Its place among those that the graph keeps. */
    int number;

    EdgeLabels(int edgeRoom, int groupRoom) {
        chance = new double[edgeRoom];
        effect = new int[edgeRoom];
        action = new int[groupRoom];
        end = new int[groupRoom];
    }

    int start(int group) {
        return group == 0 ? 0 : end[group - 1];
    }

    EdgeLabels copy(int numbered) {
        EdgeLabels copy = new EdgeLabels(0, 0);
        copy.edges = edges;
        copy.chance = Arrays.copyOf(chance, edges);
        copy.effect = Arrays.copyOf(effect, edges);
        copy.surprise = new float[edges];
        for (int edge = 0; edge < edges; edge++) {
            copy.surprise[edge] = (float) Math.max(0, -Math.log(chance[edge]));
        }
        copy.groups = groups;
        copy.action = Arrays.copyOf(action, groups);
        copy.end = Arrays.copyOf(end, groups);
        copy.number = numbered;
        return copy;
    }

    @Override
    public boolean equals(Object object) {
        if (!(object instanceof EdgeLabels other) || edges != other.edges || groups != other.groups) {
            return false;
        }
        boolean same = true;
        for (int i = 0; i < edges; i++) {
            same &= chance[i] == other.chance[i] && effect[i] == other.effect[i];
        }
        for (int i = 0; i < groups; i++) {
            same &= action[i] == other.action[i] && end[i] == other.end[i];
        }
        return same;
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (int i = 0; i < edges; i++) {
            hash = Hashing.mix(hash >>> 31 ^ hash ^ Double.doubleToRawLongBits(chance[i]) + effect[i]);
        }
        for (int i = 0; i < groups; i++) {
            hash = Hashing.mix(hash + action[i] * 4099L + end[i]);
        }
        return (int) (hash >>> 32);
    }
}
