/** How results change across a grid of values. */
@NullMarked
package fulcrum.analysis.sweep;

import org.jspecify.annotations.NullMarked;
