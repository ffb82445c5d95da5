/** The balance report: a verdict, what happens along the way, and what the game's dice do. */
@NullMarked
package fulcrum.analysis.balance;

import org.jspecify.annotations.NullMarked;
