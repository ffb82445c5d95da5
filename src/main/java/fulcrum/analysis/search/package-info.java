/** Finds a short strategy that does well against given opponents, by editing the syntax trees of its lines. */
@NullMarked
package fulcrum.analysis.search;

import org.jspecify.annotations.NullMarked;
