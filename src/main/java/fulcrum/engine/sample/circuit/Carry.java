package fulcrum.engine.sample.circuit;

import org.jspecify.annotations.Nullable;

/** A bit that a region changes. One plane holds it before, between laps, and after. */
final class Carry {
    final Region region;
    final Wire initial;

    /** The bit as a lap begins. A branch needs none, since it reads {@link #initial} itself. */
    final @Nullable Node duringLap;

    final Node afterwards;

    /** The bit as a lap ends. */
    Wire next;

    boolean needed;

    Carry(Region region, Wire initial, @Nullable Node duringLap, Node afterwards) {
        this.region = region;
        this.initial = initial;
        this.duringLap = duringLap;
        this.afterwards = afterwards;
        this.next = duringLap == null ? initial : duringLap.wire;
    }
}
