package fulcrum.rules.oracle;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A scenario, for the plain interpreter to play and for Fulcrum to read as YAML. */
record Lineup(List<Sheet> sheets, List<Meeting> meetings, int sessions) {
    record Sheet(String name, String strategy, Map<String, Integer> numbers) {}

    record Meeting(List<List<String>> sides, List<String> fresh, int repeat, int level) {}

    String yaml(String game) {
        return "game: " + game + "\nsessions: " + sessions + "\ncharacters:\n"
                + sheets.stream()
                        .map(sheet -> "  " + sheet.name() + ": {strategy: " + sheet.strategy() + ", "
                                + sheet.numbers().toString().substring(1).replace("=", ": ") + "\n")
                        .collect(Collectors.joining())
                + "conflicts:\n"
                + meetings.stream()
                        .map(meeting -> "  - {sides: " + meeting.sides() + ", fresh: " + meeting.fresh() + ", repeat: "
                                + meeting.repeat() + ", level: " + meeting.level() + "}\n")
                        .collect(Collectors.joining());
    }
}
