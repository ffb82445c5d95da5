package fulcrum.analysis;

import fulcrum.dice.Progress;

/** Progress that is also told how much lies ahead, so that it can say how long is left. */
public interface Watch extends Progress {
    Watch NOBODY = trials -> {};

    /** This many more trials are going to be played. A job that learns its size as it goes calls this again. */
    default void expect(long trials) {}

    /** This many more variants are going to be measured, by a job that cannot say how many trials that will take. */
    default void expectVariants(long variants) {}

    /** One of those variants is done. */
    default void advanceVariant() {}

    /** For the parts of a job that has already said how large it is. */
    default Watch announced() {
        Watch whole = this;
        return new Watch() {
            @Override
            public void advance(long trials) {
                whole.advance(trials);
            }

            @Override
            public boolean cancelled() {
                return whole.cancelled();
            }

            @Override
            public long mostWork() {
                return whole.mostWork();
            }
        };
    }
}
