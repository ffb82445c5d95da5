/** Every way to spend a new character's points. */
@NullMarked
package fulcrum.analysis.builds;

import org.jspecify.annotations.NullMarked;
