/** The search for the smallest change that meets a designer's targets. */
@NullMarked
package fulcrum.analysis.tune;

import org.jspecify.annotations.NullMarked;
