/** Looks for flaws within a budget, and follows each up: under the other rulings, and with the change that cures it. */
@NullMarked
package fulcrum.analysis.audit;

import org.jspecify.annotations.NullMarked;
