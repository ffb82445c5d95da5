package fulcrum.report;

import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.util.List;

/** Results to render, with a name of the test's choosing wherever a user's text can go. */
public final class Samples {
    private Samples() {}

    public static Estimate around(double value) {
        return new Estimate(value, value - 0.001, value + 0.001);
    }

    public static ResultTable table(String name) {
        return ResultTable.titled("Wins", "subject", "value", "")
                .row(Cell.text(name), Cell.of(around(0.5), Unit.RATE), Cell.bar(0.25))
                .row(Cell.text("bob"), Cell.of(around(0.05), Unit.RATE), Cell.bar(0.025))
                .build();
    }

    public static Result result(String name) {
        Chart chart = Chart.of(Chart.Kind.BARS, name)
                .categories(name)
                .values(name, Unit.RATE)
                .add(name, name, around(0.5))
                .build(name);
        return Result.titled(name)
                .lead(name + " wins.")
                .finding(new Finding(Finding.Severity.WARNING, name + " ties.", List.of(Block.command(name))))
                .section("Wins", table(name))
                .section(name, chart.asDetail())
                .note(name)
                .provenance(new Provenance(
                        new Provenance.Sampled(1_000_000, 7, false),
                        List.of(new Provenance.Source(name, "title: " + name)),
                        List.of(),
                        List.of(new Provenance.Ruling("pot", "bank", true))))
                .build(table(name));
    }
}
