/** Results as the page shows them, with every number already in words. */
@NullMarked
package fulcrum.web.view;

import org.jspecify.annotations.NullMarked;
