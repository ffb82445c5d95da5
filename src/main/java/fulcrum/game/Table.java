package fulcrum.game;

import fulcrum.program.Value;

/** One trial of a game. Each method writes its part of the trial down: see {@link Rules}. */
public interface Table {
    /** Before the first conflict of each session, counted from 0. */
    default void startSession(Value session) {}

    /** Puts the character back as the file wrote them. */
    void refresh(Actor character);

    /** Plays a conflict, and gives {@link Trial#result} for each member of each side. */
    void play(Conflict conflict);

    /** After the last conflict. */
    default void finish() {}
}
