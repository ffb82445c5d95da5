/** Conditions and priority lists: read as data, and compiled into a program. Knows no game. */
@NullMarked
package fulcrum.strategy;

import org.jspecify.annotations.NullMarked;
