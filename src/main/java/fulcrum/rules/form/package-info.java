/** A rules file's declarations as scenarios and analyses read them: fields, decisions, strategies and metrics. */
@NullMarked
package fulcrum.rules.form;

import org.jspecify.annotations.NullMarked;
