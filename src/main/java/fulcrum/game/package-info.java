/** The contract that a game meets, and the trial that every game shares. Start at {@link fulcrum.game.Game}. */
@NullMarked
package fulcrum.game;

import org.jspecify.annotations.NullMarked;
