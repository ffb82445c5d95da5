/** What the editor shows of a rules file beside its text: its names, and how often its lines are reached. */
@NullMarked
package fulcrum.web.source;

import org.jspecify.annotations.NullMarked;
