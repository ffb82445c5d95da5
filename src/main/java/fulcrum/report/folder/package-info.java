/** A result as a folder of files: a page, its charts and their CSV. */
@NullMarked
package fulcrum.report.folder;

import org.jspecify.annotations.NullMarked;
