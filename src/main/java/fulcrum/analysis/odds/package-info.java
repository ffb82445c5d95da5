/** The odds of rolls on their own: exact or rolled, alone, side by side or against each other. */
@NullMarked
package fulcrum.analysis.odds;

import org.jspecify.annotations.NullMarked;
