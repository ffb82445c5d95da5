package fulcrum.program;

import java.util.List;

/**
 * One trial, written down. Immutable, and free of any game.
 *
 * @param slots how many values and variables its steps use
 * @param observations the names under which its steps count what happens along the way
 */
public record Program(List<Step> steps, int slots, List<Metric> metrics, List<String> observations) {
    /** The position in {@link #metrics} of the one with this name. */
    public int metric(String name) {
        for (int i = 0; i < metrics.size(); i++) {
            if (metrics.get(i).name().equals(name)) {
                return i;
            }
        }
        throw new IllegalArgumentException("The program has no metric " + name);
    }
}
