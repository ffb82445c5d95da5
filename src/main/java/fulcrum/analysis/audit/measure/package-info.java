/** What the audit measures, within a budget. Only numbers: the detectors judge them, and put them in words. */
@NullMarked
package fulcrum.analysis.audit.measure;

import org.jspecify.annotations.NullMarked;
