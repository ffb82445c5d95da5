/** Plays thousands of trials at once, each in one bit of every machine word. */
@NullMarked
package fulcrum.engine.sample;

import org.jspecify.annotations.NullMarked;
