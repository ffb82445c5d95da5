/** Measures scenarios, and answers a designer's questions with results. It knows no one game. */
@NullMarked
package fulcrum.analysis;

import org.jspecify.annotations.NullMarked;
