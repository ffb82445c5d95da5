/** Perfect play and how far the written strategies are from it, or a searched reply where that is out of reach. */
@NullMarked
package fulcrum.analysis.solve;

import org.jspecify.annotations.NullMarked;
