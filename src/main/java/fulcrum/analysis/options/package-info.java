/** Restricted play: what each option is worth, as what a side loses without it. */
@NullMarked
package fulcrum.analysis.options;

import org.jspecify.annotations.NullMarked;
