/** What a game lets a file say, and whether a file says it soundly. */
@NullMarked
package fulcrum.analysis.manual;

import org.jspecify.annotations.NullMarked;
