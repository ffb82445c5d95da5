package fulcrum.engine.sample.circuit;

/** What a node belongs to if it is not a gate. */
abstract sealed class Part permits Task, Carry, Region {
    /** Whether any result depends on it. */
    boolean needed;
}
