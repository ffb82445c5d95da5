/** The drivers, which run any program and know no game: sample, enumerate, solve and narrate. */
@NullMarked
package fulcrum.engine;

import org.jspecify.annotations.NullMarked;
