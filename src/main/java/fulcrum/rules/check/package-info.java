/** A rules file's declarations, gathered and checked for names and kinds, with no scenario. */
@NullMarked
package fulcrum.rules.check;

import org.jspecify.annotations.NullMarked;
