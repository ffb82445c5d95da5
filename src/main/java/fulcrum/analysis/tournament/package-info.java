/** Every strategy against every other. */
@NullMarked
package fulcrum.analysis.tournament;

import org.jspecify.annotations.NullMarked;
