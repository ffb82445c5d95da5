package fulcrum.spreadsheet;

import fulcrum.scenario.Name;
import fulcrum.scenario.Node;
import java.util.List;
import java.util.Map;

/**
 * A sheet that has been read: of characters, or of the rows of one of the game's tables.
 *
 * @param labels the headings of the columns that are carried along
 */
public record Roster(Name name, Spreadsheet sheet, List<String> labels, List<Entry> entries) {
    /**
     * One row.
     *
     * @param values as a scenario file would have them under its name
     * @param labels by the {@linkplain Words#key keys} of their headings, without the empty ones
     */
    public record Entry(Name name, Node.Mapping values, Map<String, Label> labels, Spreadsheet.Row row) {}
}
