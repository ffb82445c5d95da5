/** The scenario that is being worked on: where it came from, how it stands now, and saving it. */
@NullMarked
package fulcrum.web.edit;

import org.jspecify.annotations.NullMarked;
