/** Writes checked rules down as a program for one scenario, inlining the rules and folding what the scenario fixes. */
@NullMarked
package fulcrum.rules.write;

import org.jspecify.annotations.NullMarked;
