/** Thin renderers of the one result model. This package holds the wording that they share. */
@NullMarked
package fulcrum.report;

import org.jspecify.annotations.NullMarked;
