/** Follows every outcome with its probability: exact results, and perfect play. */
@NullMarked
package fulcrum.engine.exact;

import org.jspecify.annotations.NullMarked;
