/** OneShot, from its designer's weblog post of 10 May 2010: checks, fights, wound rolls and Resolve. */
@NullMarked
package fulcrum.game.oneshot;

import org.jspecify.annotations.NullMarked;
