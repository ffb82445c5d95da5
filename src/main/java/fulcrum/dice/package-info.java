/** Dice notation, exact distributions, and samplers for one roll on its own. */
@NullMarked
package fulcrum.dice;

import org.jspecify.annotations.NullMarked;
