package fulcrum.analysis.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import fulcrum.analysis.Histogram;
import fulcrum.analysis.Measurement;
import fulcrum.game.Actor;
import fulcrum.game.Compiled;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.result.Unit;
import java.util.LinkedHashMap;
import java.util.List;

/** How often each line of each strategy decided. Characters of one kind are counted together. */
public final class FiredLines {
    private FiredLines() {}

    public static Section of(Measurement measurement) {
        List<Block> tables = measurement.compiled().lines().stream()
                .collect(groupingBy(Compiled.Lines::who, LinkedHashMap::new, toList()))
                .values()
                .stream()
                // The solver overrules the lines of an optimal character.
                .filter(kind -> !kind.get(0).who().isOptimal())
                .map(kind -> table(measurement, kind))
                .filter(table -> !table.rows().isEmpty())
                .map(Block.class::cast)
                .toList();
        return new Section("How often each strategy line fired", tables);
    }

    private static ResultTable table(Measurement measurement, List<Compiled.Lines> kind) {
        Actor who = kind.get(0).who();
        ResultTable.Builder table = ResultTable.titled(
                who.entry().text() + ", playing " + who.strategy().name(),
                "Decision",
                "Share",
                "Times a trial",
                "Line");
        for (Compiled.Lines list : kind) {
            Histogram fired = Histogram.of(measurement, list.observation());
            List<String> texts = list.texts();
            for (int line = 0; line < texts.size() && !fired.isEmpty(); line++) {
                // A written line that never fires is worth seeing; an unused default is not.
                if (line < texts.size() - 1 || fired.count(line) > 0) {
                    table.row(
                            Cell.text(line == 0 ? list.decision().name() : ""),
                            Cell.of(fired.share(line), Unit.RATE),
                            Cell.amount(fired.perTrial(line)),
                            Cell.text(texts.get(line)));
                }
            }
        }
        return table.build();
    }
}
