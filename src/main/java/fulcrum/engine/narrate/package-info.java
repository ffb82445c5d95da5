/** Plays one trial and tells it. */
@NullMarked
package fulcrum.engine.narrate;

import org.jspecify.annotations.NullMarked;
