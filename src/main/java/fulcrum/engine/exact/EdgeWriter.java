package fulcrum.engine.exact;

import fulcrum.engine.Hashing;
import java.util.Arrays;

/** Sorts the paths out of a batch of states by state and action, merges those that end alike, and adds them to the graph. */
final class EdgeWriter {
    private final StateGraph graph;
    private EdgeLabels labels = new EdgeLabels(16, 16);
    private int[] targets = new int[16];

    /** The paths in the order of their groups, and where each group's end. */
    private int[] order = new int[16];

    private int[] ends = new int[16];

    /** By the hash of a target and an effect, the latest edge that had them, counted through all states from 1. */
    private int[] latest = new int[256];

    private int edgesBefore = 1;

    EdgeWriter(StateGraph graph) {
        this.graph = graph;
    }

    /**
     * @param reached the state at which each path ended
     * @param effects the graph's number for each effect of the paths
     */
    void write(int[] states, int first, Arrivals arrivals, int[] reached, IntList effects) {
        sort(arrivals.paths, arrivals.actions.size());
        for (int i = 0, group = 0; i < arrivals.groupEnds.size(); group = arrivals.groupEnds.get(i++)) {
            collect(arrivals, group, arrivals.groupEnds.get(i), reached, effects);
            graph.addEdges(states[first + i], labels, targets);
            edgesBefore += labels.edges;
        }
    }

    private void sort(Transitions paths, int groups) {
        order = paths.size <= order.length ? order : new int[paths.size * 2];
        ends = groups < ends.length ? ends : new int[groups * 2];
        Arrays.fill(ends, 0, groups + 1, 0);
        for (int path = 0; path < paths.size; path++) {
            ends[paths.group[path] + 1]++;
        }
        for (int group = 0; group < groups; group++) {
            ends[group + 1] += ends[group];
        }
        for (int path = 0; path < paths.size; path++) {
            order[ends[paths.group[path]]++] = path;
        }
    }

    private void collect(Arrivals arrivals, int firstGroup, int endGroup, int[] reached, IntList effects) {
        int next = firstGroup == 0 ? 0 : ends[firstGroup - 1];
        makeRoom(ends[endGroup - 1] - next);
        labels.edges = 0;
        labels.groups = 0;
        Transitions paths = arrivals.paths;
        for (int group = firstGroup; group < endGroup; group++) {
            int start = labels.edges;
            for (; next < ends[group]; next++) {
                int path = order[next];
                add(start, reached[path], effects.get(paths.effect[path]), paths.chance[path]);
            }
            labels.action[labels.groups] = arrivals.actions.get(group);
            labels.end[labels.groups++] = labels.edges;
        }
    }

    private void add(int start, int target, int effect, double chance) {
        int place = Hashing.of(target + effect * 8191L, Integer.SIZE);
        for (int edge; (edge = latest[place & latest.length - 1] - edgesBefore) >= start; place++) {
            if (targets[edge] == target && labels.effect[edge] == effect) {
                labels.chance[edge] += chance;
                return;
            }
        }
        latest[place & latest.length - 1] = edgesBefore + labels.edges;
        targets[labels.edges] = target;
        labels.effect[labels.edges] = effect;
        labels.chance[labels.edges++] = chance;
    }

    private void makeRoom(int paths) {
        if (paths > targets.length) {
            targets = new int[paths * 2];
            labels = new EdgeLabels(paths * 2, paths * 2);
            latest = new int[Integer.highestOneBit(paths) * 8];
        }
    }
}
