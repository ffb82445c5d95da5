/** Which settings and rulings move a result most. */
@NullMarked
package fulcrum.analysis.sensitivity;

import org.jspecify.annotations.NullMarked;
