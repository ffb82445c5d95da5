package fulcrum.analysis.variant;

import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Cell;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Label;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** What the designer's sheets list for each of some rows, such as a price: a label, or else a field of that name. */
public record LabelColumn(String heading, List<Optional<Label>> labels) {
    /** Empty if none of the rows has it. */
    public static Optional<LabelColumn> find(Scenario scenario, String label, List<String> rows) {
        String key = Words.key(label);
        Map<String, Label> byRow = new HashMap<>();
        scenario.rosters().all().stream()
                .flatMap(roster -> roster.entries().stream())
                .filter(row -> row.labels().containsKey(key))
                .forEach(row -> byRow.put(row.name().key(), row.labels().get(key)));
        Optional<String> heading = headings(scenario).stream()
                .filter(own -> Words.key(own).equals(key))
                .findFirst();
        List<Optional<Label>> labels = rows.stream()
                .map(row -> heading.isPresent()
                        ? Optional.ofNullable(byRow.get(Words.key(row)))
                        : field(scenario, row, label))
                .toList();
        return labels.stream().anyMatch(Optional::isPresent)
                ? Optional.of(new LabelColumn(heading.orElse(label), labels))
                : Optional.empty();
    }

    /** For a label that no row has. */
    public static Refusal missing(Scenario scenario, String label) {
        List<String> known = headings(scenario);
        return new Refusal(
                known.stream().map(Words::key).anyMatch(Words.key(label)::equals)
                        ? "None of these has the label " + Words.quoted(label) + "."
                        : Words.capitalised(Words.unknown("label", label, known))
                                + " A label is a sheet's column that the scenario lists under `labels`.");
    }

    public Cell cell(int row) {
        return Cell.text(labels.get(row).map(Label::text).orElse(""));
    }

    private static List<String> headings(Scenario scenario) {
        return scenario.rosters().all().stream()
                .flatMap(roster -> roster.labels().stream())
                .distinct()
                .toList();
    }

    private static Optional<Label> field(Scenario scenario, String row, String field) {
        return Outcome.of(() -> scenario.resolve(row + "." + field))
                .value()
                .filter(slot -> slot.value().isPresent())
                .map(slot -> new Label(
                        slot.shown(),
                        Steps.isNumber(slot)
                                ? OptionalDouble.of(
                                        Numerals.decimal(slot.shown()).doubleValue())
                                : OptionalDouble.empty()));
    }
}
