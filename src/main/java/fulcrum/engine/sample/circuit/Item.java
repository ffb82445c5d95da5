package fulcrum.engine.sample.circuit;

/** What a region holds, in the order of play: gates, tasks and further regions. */
abstract sealed class Item permits Node, Task, Region {
    /** Whether any result depends on it. */
    boolean needed;

    /** Its place in the order of play. */
    int position;
}
