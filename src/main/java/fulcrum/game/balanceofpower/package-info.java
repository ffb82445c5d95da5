/** Balance of Power (the Kairos Creative weblog, June 2006). A conflict's steps are in {@code Contest}. */
@NullMarked
package fulcrum.game.balanceofpower;

import org.jspecify.annotations.NullMarked;
