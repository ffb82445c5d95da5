/** What every command answers with: plain data, free of any game and of any way to show it. */
@NullMarked
package fulcrum.result;

import org.jspecify.annotations.NullMarked;
