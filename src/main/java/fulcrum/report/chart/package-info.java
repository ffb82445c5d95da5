/** Charts as PNG images. */
@NullMarked
package fulcrum.report.chart;

import org.jspecify.annotations.NullMarked;
