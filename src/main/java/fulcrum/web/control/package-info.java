/** A scenario's values as sliders and menus. */
@NullMarked
package fulcrum.web.control;

import org.jspecify.annotations.NullMarked;
