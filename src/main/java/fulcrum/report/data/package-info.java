/** A result for other programs: CSV and JSON. */
@NullMarked
package fulcrum.report.data;

import org.jspecify.annotations.NullMarked;
