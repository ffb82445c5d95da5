/** What happens in one scenario: over many trials, or told for one. */
@NullMarked
package fulcrum.analysis.run;

import org.jspecify.annotations.NullMarked;
