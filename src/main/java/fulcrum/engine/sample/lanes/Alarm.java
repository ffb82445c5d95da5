package fulcrum.engine.sample.lanes;

import fulcrum.input.Refusal;

/** Stops the run if any lane is marked. */
public record Alarm(int marked, String message) implements Instruction {
    @Override
    public void run(Lanes lanes) {
        if (lanes.count(marked) > 0) {
            throw new Refusal(message);
        }
    }
}
