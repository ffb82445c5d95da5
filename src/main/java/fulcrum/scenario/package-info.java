/** From YAML to located, typed values: their declarations, their dotted paths, and overrides. Knows no game. */
@NullMarked
package fulcrum.scenario;

import org.jspecify.annotations.NullMarked;
