/** What a change is worth, in a currency of the designer's choice. */
@NullMarked
package fulcrum.analysis.price;

import org.jspecify.annotations.NullMarked;
