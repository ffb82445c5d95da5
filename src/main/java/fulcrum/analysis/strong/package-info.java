/** The best play that can be had within a budget: solved if it can be, and learned by both sides if not. */
@NullMarked
package fulcrum.analysis.strong;

import org.jspecify.annotations.NullMarked;
