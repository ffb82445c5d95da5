/** JMH benchmarks. {@code benchmarks/run} builds and runs them. */
@NullMarked
package fulcrum.benchmarks;

import org.jspecify.annotations.NullMarked;
