package fulcrum.analysis.audit;

import java.util.List;

/** Looks for one kind of flaw, in any game. */
public interface Detector {
    /** As {@code --only} names it: "seat-advantage". */
    String name();

    /** Nothing, if the game has no such thing as could have the flaw. */
    List<Diagnosis> examine(Examination examination);
}
