/** The workbench's server: a thin front, for one user on this machine, on the same analyses as the command line. */
@NullMarked
package fulcrum.web;

import org.jspecify.annotations.NullMarked;
