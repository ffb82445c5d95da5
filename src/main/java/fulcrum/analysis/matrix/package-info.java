/** Each against each: standings, counters, and who plays above or below their label. */
@NullMarked
package fulcrum.analysis.matrix;

import org.jspecify.annotations.NullMarked;
