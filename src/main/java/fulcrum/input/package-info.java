/** How Fulcrum turns down what a user typed. */
@NullMarked
package fulcrum.input;

import org.jspecify.annotations.NullMarked;
