/** The command line: a thin front on the analyses. */
@NullMarked
package fulcrum.cli;

import org.jspecify.annotations.NullMarked;
