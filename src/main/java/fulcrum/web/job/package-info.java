/** The questions that the page asks, and the bounds on the work that they start. */
@NullMarked
package fulcrum.web.job;

import org.jspecify.annotations.NullMarked;
