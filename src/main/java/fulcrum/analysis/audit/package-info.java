/** The detectors of flaws, and the findings that they make. None knows any one game. */
@NullMarked
package fulcrum.analysis.audit;

import org.jspecify.annotations.NullMarked;
