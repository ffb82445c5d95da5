/** The sampler's inner loops. A plane holds one bit of every trial in a block; a lane is one trial; a register names a plane. */
@NullMarked
package fulcrum.engine.sample.lanes;

import org.jspecify.annotations.NullMarked;
