/** The dice program, and the builder with which a game writes one trial down. Start at {@link fulcrum.program.Rules}. */
@NullMarked
package fulcrum.program;

import org.jspecify.annotations.NullMarked;
