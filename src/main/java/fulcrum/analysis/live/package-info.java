/** Answers at once, and then more and more precisely. */
@NullMarked
package fulcrum.analysis.live;

import org.jspecify.annotations.NullMarked;
