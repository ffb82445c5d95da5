/** Rosters and tables, read from CSV, TSV and XLSX files as people save them. */
@NullMarked
package fulcrum.spreadsheet;

import org.jspecify.annotations.NullMarked;
