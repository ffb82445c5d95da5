/** One detector for each kind of flaw. None knows any one game. */
@NullMarked
package fulcrum.analysis.audit.detectors;

import org.jspecify.annotations.NullMarked;
