/** A designer's own game, from a rules file. Start at {@link fulcrum.rules.RulesGame}. */
@NullMarked
package fulcrum.rules;

import org.jspecify.annotations.NullMarked;
