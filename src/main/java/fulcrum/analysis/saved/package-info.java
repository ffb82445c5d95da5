/** The analyses that a scenario file holds. */
@NullMarked
package fulcrum.analysis.saved;

import org.jspecify.annotations.NullMarked;
