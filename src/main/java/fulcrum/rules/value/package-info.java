/** The language's values while a trial is being written down, and the steps that work on them. */
@NullMarked
package fulcrum.rules.value;

import org.jspecify.annotations.NullMarked;
