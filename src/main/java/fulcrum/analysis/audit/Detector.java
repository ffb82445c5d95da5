package fulcrum.analysis.audit;

import fulcrum.analysis.audit.measure.Evidence;
import java.util.List;

/** Judges the evidence for one kind of flaw, in any game, and puts what it finds in words. */
public interface Detector {
    /** As {@code --only} names it: "death-spiral". */
    String name();

    /** What it looks for, as a sentence names it: "a death spiral". */
    String looksFor();

    /**
     * Nothing, if the game has no such thing as could have the flaw. What has been measured and is sound must be said to
     * be, since only that counts as a cure.
     */
    List<Diagnosis> examine(Evidence evidence);
}
