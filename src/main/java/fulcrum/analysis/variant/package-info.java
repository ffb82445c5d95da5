/** Variants of a scenario: naming them, measuring many at once, and telling their differences from noise. */
@NullMarked
package fulcrum.analysis.variant;

import org.jspecify.annotations.NullMarked;
