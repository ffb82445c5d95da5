/** How fast this machine rolls and plays. */
@NullMarked
package fulcrum.analysis.bench;

import org.jspecify.annotations.NullMarked;
