package fulcrum.language;

import fulcrum.scenario.Location;
import fulcrum.scenario.Mistake;

/**
 * Where a piece of syntax was typed, with its line, so that a message can show it.
 *
 * @param offset its position in the line, from 0
 */
public record Place(Location location, String line, int offset) {
    private static final int MOST_SHOWN = 110;

    /** A mistake here, with the line and a caret under its cause. */
    public Mistake mistake(String cause) {
        int from = Math.max(0, offset - MOST_SHOWN + 20);
        String shown = line.substring(from, Math.min(line.length(), from + MOST_SHOWN));
        String before =
                shown.substring(0, Math.min(shown.length(), offset - from)).replace("\t", "    ");
        String number = location.line() == 0 ? "" : Integer.toString(location.line());
        return new Mistake(
                location,
                cause + "\n  " + number + " | " + shown.replace("\t", "    ").stripTrailing() + "\n  "
                        + " ".repeat(number.length()) + " | " + " ".repeat(before.length()) + "^");
    }

    /** The file's name without its folder, and the line: "pig.rules:12". */
    public String brief() {
        String file = location.file();
        return location.line() == 0
                ? file
                : file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1) + ":" + location.line();
    }

    Place shifted(int columns) {
        return new Place(location.shifted(columns), line, Math.min(line.length(), offset + columns));
    }
}
