/** What a designer wants of a metric, and whether a scenario delivers it. */
@NullMarked
package fulcrum.analysis.targets;

import org.jspecify.annotations.NullMarked;
