/** A result on a terminal. */
@NullMarked
package fulcrum.report.text;

import org.jspecify.annotations.NullMarked;
