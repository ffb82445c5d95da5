package fulcrum.analysis.manual;

import static java.util.stream.Collectors.joining;

import fulcrum.analysis.match.Playbook;
import fulcrum.game.Format;
import fulcrum.game.Game;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import fulcrum.strategy.Reading;
import fulcrum.strategy.Strategy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game's built-in strategies, ready to paste, and the words for writing others. */
public final class StrategyList {
    private StrategyList() {}

    public static Result of(Game game) {
        List<Strategy> strategies = new Format(game).builtInStrategies();
        ResultTable.Builder data = ResultTable.titled("Strategies", "strategy", "decision", "priority", "line");
        ResultTable.Builder summary = ResultTable.titled("Built in", "Name", "How it plays");
        List<String> yaml = new ArrayList<>(List.of("strategies:"));
        for (Strategy strategy : strategies) {
            summary.row(Cell.text(strategy.name()), Cell.text(strategy.description()));
            yaml.add(Playbook.of(game, strategy).entry(strategy.name()));
            for (Decision decision : game.decisions()) {
                List<Line> lines = strategy.lines(decision);
                for (int i = 0; i < lines.size(); i++) {
                    data.row(
                            Cell.text(strategy.name()),
                            Cell.text(decision.name()),
                            Cell.count(i + 1L),
                            Cell.text(lines.get(i).text()));
                }
            }
        }
        if (game.decisions().isEmpty()) {
            return Result.titled(game.title() + ": strategies")
                    .lead("This game has no decisions, so it needs no strategies.")
                    .build(data.build());
        }
        summary.row(Cell.text("optimal"), Cell.text("The solver's play, for scenarios small enough to solve."));
        return Result.titled(game.title() + ": strategies")
                .lead("Name one after a character's strategy:, or copy it into the file and change it. In each list,"
                        + " the first line that is legal and whose condition holds is taken.")
                .section("Built in", summary.build())
                .section("As they are written", Block.yaml(String.join("\n", yaml)))
                .section("Decisions and their actions", actions(game))
                .section(
                        new Section(
                                "What a condition can read",
                                game.sources().isEmpty()
                                        ? List.of(readings(game))
                                        : List.of(
                                                readings(game),
                                                Block.paragraph(
                                                        "Also the settings, the option's item, `foes`, `allies` and"
                                                                + " any expression of the rules that changes nothing, such as `count(foes)` or `odds(...)`."))))
                .build(data.build());
    }

    private static ResultTable actions(Game game) {
        ResultTable.Builder table = ResultTable.titled("Decisions and their actions", "Decision", "Action", "Meaning");
        for (Decision decision : game.decisions()) {
            String fallback = decision.defaults().stream().map(Action::name).collect(joining(" or "));
            table.row(
                    Cell.text(decision.name()),
                    Cell.BLANK,
                    Cell.text((decision.meaning() + " (default: " + fallback + ")").strip()));
            for (Action action : decision.actions()) {
                table.row(Cell.BLANK, Cell.text(action.usage()), Cell.text(action.meaning()));
            }
        }
        return table.build();
    }

    private static ResultTable readings(Game game) {
        Map<Reading, List<String>> readers = new LinkedHashMap<>();
        for (Decision decision : game.decisions()) {
            decision.readings()
                    .forEach(reading -> readers.computeIfAbsent(reading, unused -> new ArrayList<>())
                            .add(decision.name()));
        }
        ResultTable.Builder table = ResultTable.titled("What a condition can read", "Variable", "Meaning");
        readers.forEach((reading, decisions) -> {
            String only =
                    decisions.size() == game.decisions().size() ? "" : " (in " + String.join(", ", decisions) + ")";
            table.row(Cell.text(reading.name().replace('-', '_')), Cell.text(reading.meaning() + only));
        });
        return table.build();
    }
}
