package fulcrum.spreadsheet;

import java.util.OptionalDouble;

/**
 * A cell that is carried along and shown, such as a challenge rating.
 *
 * @param text as it was typed: "1/4"
 */
public record Label(String text, OptionalDouble number) {}
