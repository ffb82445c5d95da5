/** Matches between strategies or characters: playing many, picking the best, and what they cost to play. */
@NullMarked
package fulcrum.analysis.match;

import org.jspecify.annotations.NullMarked;
