/** Turns a program into logic gates, and schedules them onto planes. */
@NullMarked
package fulcrum.engine.sample.circuit;

import org.jspecify.annotations.NullMarked;
