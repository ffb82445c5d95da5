package fulcrum.engine.sample.circuit;

/** A bit that a region changes. One register holds it before, between laps, and after. */
final class Carry extends Part {
    final Region region;
    final Wire initial;

    /** The bit as a lap begins. A branch needs none, since it reads {@link #initial} itself. */
    Wire duringLap = Wire.NO;

    /** The bit as a lap ends. */
    Wire next;

    Wire afterwards = Wire.NO;

    Carry(Region region, Wire initial) {
        this.region = region;
        this.initial = initial;
        this.next = initial;
    }

    boolean isReadEachLap() {
        return duringLap != Wire.NO;
    }
}
