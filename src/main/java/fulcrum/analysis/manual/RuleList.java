package fulcrum.analysis.manual;

import fulcrum.game.Format;
import fulcrum.game.Game;
import fulcrum.game.Games;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.rules.RulesGame;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.MapOf;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Everything that a game's files can set, read from its declarations. */
public final class RuleList {
    private final Result.Builder result;
    private final ResultTable.Builder data =
            ResultTable.titled("Rules", "section", "name", "default", "values", "source", "meaning", "why");

    private RuleList(Game game) {
        result = Result.titled(game.title() + ": what a file can set");
    }

    public static Result of(Game game) {
        RuleList list = new RuleList(game);
        List<Field<?>> written =
                game.settings().stream().filter(Predicate.not(Field::isRuling)).toList();
        List<Field<?>> rulings =
                game.settings().stream().filter(Field::isRuling).toList();
        list.result.lead(Numbers.count(written.size(), "setting") + " and " + Numbers.count(rulings.size(), "ruling")
                + " go under rules: in the file, or after --set. A ruling closes a gap in the written rules.");
        list.section("Settings", "rules", written);
        list.section("Rulings", "rules", rulings);
        list.result.section(new Section(
                "Fixed rulings",
                game.fixedRulings().stream().map(Block::paragraph).toList()));
        List<Field<?>> plain = new ArrayList<>();
        for (Field<?> top : new Format(game).form().fields()) {
            Optional<Form> form = form(top.kind());
            if (form.isEmpty()) {
                plain.add(top);
            } else if (!List.of("rules", "strategies").contains(top.name())) {
                list.section("Under " + top.name() + ":", top.name(), form.get().fields());
            }
        }
        list.section("At the top of the file", "", plain);
        if (game instanceof RulesGame rules && !Games.hasTemplate(game)) {
            list.result.section("Metrics", metrics(game, rules.commonMetrics()));
        } else if (Games.hasTemplate(game)) {
            // Some metrics depend on the character, so they are listed for the first one of the game's template.
            Scenario template = Scenario.read(Games.template(game), List.of(game));
            list.result.section(
                    "Metrics", metrics(game, game.metrics(template.cast().get(0))));
        }
        return list.result.build(list.data.build());
    }

    /** The keys inside a value, or inside each of its entries. */
    private static Optional<Form> form(Kind<?> kind) {
        if (kind instanceof MapOf<?> map) {
            return form(map.value());
        }
        if (kind instanceof ListOf<?> list) {
            return form(list.item());
        }
        return kind instanceof Form form ? Optional.of(form) : Optional.empty();
    }

    private void section(String title, String key, List<Field<?>> fields) {
        ResultTable.Builder table = ResultTable.titled(title, "Name", "Default", "Meaning");
        rows(table, key, "", fields);
        if (!fields.isEmpty()) {
            result.section(title, table.build());
        }
    }

    private void rows(ResultTable.Builder table, String section, String prefix, List<Field<?>> fields) {
        for (Field<?> field : fields) {
            String name = prefix + field.name();
            String values = field.kind().describe();
            String fallback = field.isRequired() ? "required" : field.defaultWords();
            // A default that is described, rather than typed, would stretch its column.
            boolean described = !field.isRequired() && field.defaultNode().isEmpty() && !fallback.isEmpty();
            String meaning = field.meaning() + " (" + values + ")"
                    + (described ? ". Left out: " + fallback : "")
                    + (field.isRuling() ? ". Why the default: " + field.why() : "");
            table.row(Cell.text(name), Cell.text(described ? "" : fallback), Cell.text(meaning));
            data.row(List.of(
                            section,
                            name,
                            fallback,
                            values,
                            field.isRuling() ? "ruling" : "written",
                            field.meaning(),
                            field.why())
                    .stream()
                    .map(Cell::text)
                    .toList());
            String inner = name + (field.kind() instanceof MapOf ? ".NAME." : ".");
            form(field.kind()).ifPresent(form -> rows(table, section, inner, form.fields()));
        }
    }

    private static ResultTable metrics(Game game, List<Gauge> own) {
        ResultTable.Builder table = ResultTable.titled("Metrics", "Name", "Meaning");
        Stream.of(Gauge.OUTCOMES, Gauge.COUNTS, own)
                .flatMap(List::stream)
                .forEach(gauge -> table.row(Cell.text("NAME." + gauge.name()), Cell.text(gauge.meaning())));
        Stream.concat(Stream.of(Gauge.CONFLICTS, Gauge.SESSIONS, Gauge.UNOPPOSED), game.overallMetrics().stream())
                .forEach(gauge ->
                        table.row(Cell.text(new Measured(Measured.ALL, gauge).name()), Cell.text(gauge.meaning())));
        return table.build();
    }
}
