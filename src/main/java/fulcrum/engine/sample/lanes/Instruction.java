package fulcrum.engine.sample.lanes;

/** Something that is done to every lane. Instructions hold no state, so threads share them. */
public interface Instruction {
    void run(Lanes lanes);
}
