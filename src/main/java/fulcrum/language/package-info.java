/** Text to syntax trees: the one grammar for rules files, strategy lines and measures. */
@NullMarked
package fulcrum.language;

import org.jspecify.annotations.NullMarked;
