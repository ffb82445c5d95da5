/** What variants of a scenario change. */
@NullMarked
package fulcrum.analysis.compare;

import org.jspecify.annotations.NullMarked;
