package fulcrum.benchmarks;

import fulcrum.report.chart.ChartImage;
import fulcrum.report.data.Csv;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.ResultTable;
import fulcrum.result.Unit;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Times {@code ./fulcrum}, start-up included, in turn with the same work hard-coded in C. Both use one thread, and each
 * has the best of two runs. The two must agree on the answer.
 */
public final class AgainstC {
    private static final int RUNS = 2;
    private static final double AGREEMENT = 0.003;
    private static final String OWN = "benchmarks/workloads/";
    private static final String BASELINE = "target/benchmarks/baseline";

    /** The subject is whose win rate the baseline reports; a roll has none, and reports its mean. */
    private record Workload(String name, String scenario, long trials, long baselineTrials, String subject) {}

    private record Run(double answer, double perSecond) {}

    private static final List<Workload> WORKLOADS = List.of(
            new Workload("pig", "scenarios/pig/twenty-or-twenty-five", 100_000_000, 10_000_000, "ann"),
            new Workload("party", "scenarios/d20/party", 15_000_000, 2_000_000, "fighter"),
            new Workload("buckets", "scenarios/volley/guard-against-horde", 100_000_000, 5_000_000, "guard"),
            new Workload("cards", "scenarios/cards/rush-against-turtle", 100_000_000, 10_000_000, "rusher"),
            new Workload("conflict", OWN + "conflict", 300_000_000, 30_000_000, "brogan"),
            new Workload("session", OWN + "session", 12_000_000, 1_500_000, "brogan"),
            new Workload("duel", OWN + "duel", 140_000_000, 15_000_000, "agent"),
            new Workload("skirmish", OWN + "skirmish", 20_000_000, 3_000_000, "agent-1"),
            new Workload("battle", OWN + "battle", 2_000_000, 300_000, "agent-1"),
            new Workload("war", OWN + "war", 200_000, 30_000, "agent-1"),
            new Workload("roll", "", 10_000_000_000L, 300_000_000, ""));

    private AgainstC() {}

    /** The one argument is the folder for the CSV file and the chart. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        output(List.of("cc", "-O3", "-march=native", "-o", BASELINE, "benchmarks/baseline.c"));
        output(List.of("./fulcrum", "--version"));
        ResultTable.Builder table =
                ResultTable.titled("against-c", "workload", "fulcrum_per_second", "c_per_second", "ratio");
        Chart.Builder chart = Chart.of(Chart.Kind.BARS, "Speed against hard-coded C, whole process, one thread")
                .categories("Workload")
                .values("Times as fast as C", Unit.AMOUNT)
                .reference(1);
        for (Workload workload : WORKLOADS) {
            double ours = 0;
            double theirs = 0;
            for (int run = 0; run < RUNS; run++) {
                Run baseline = baseline(workload);
                Run fulcrum = fulcrum(workload);
                if (Math.abs(fulcrum.answer() - baseline.answer()) > AGREEMENT) {
                    throw new IllegalStateException(workload.name() + ": " + fulcrum + " disagrees with " + baseline);
                }
                ours = Math.max(ours, fulcrum.perSecond());
                theirs = Math.max(theirs, baseline.perSecond());
            }
            double ratio = Math.round(ours / theirs * 10) / 10.0;
            table.row(
                    Cell.text(workload.name()),
                    Cell.count(Math.round(ours)),
                    Cell.count(Math.round(theirs)),
                    Cell.amount(ratio));
            chart.add(workload.name(), Estimate.exactly(ratio));
        }
        String csv = Csv.of(table.build()).text();
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        Files.writeString(folder.resolve("against-c.csv"), csv);
        Files.write(
                folder.resolve("against-c.png"), ChartImage.png(chart.build("Fulcrum's speed as a multiple of C's")));
        System.out.print(csv);
    }

    private static Run baseline(Workload workload) throws IOException, InterruptedException {
        String[] printed = output(List.of(BASELINE, workload.name(), Long.toString(workload.baselineTrials())))
                .strip()
                .split(" ");
        return new Run(Double.parseDouble(printed[0]), Double.parseDouble(printed[1]));
    }

    private static Run fulcrum(Workload workload) throws IOException, InterruptedException {
        boolean roll = workload.subject().isEmpty();
        long start = System.nanoTime();
        String csv = output(List.of(
                "./fulcrum",
                roll ? "odds" : "run",
                roll ? "6d8cs>=4" : workload.scenario() + ".yaml",
                "--trials=" + workload.trials(),
                "--threads=1",
                "--format=csv"));
        double perSecond = workload.trials() * 1e9 / (System.nanoTime() - start);
        double answer = csv.lines()
                .skip(1)
                .filter(row -> roll || row.startsWith(workload.subject() + ",win,"))
                .map(row -> row.split(","))
                .mapToDouble(row ->
                        roll ? Integer.parseInt(row[0]) * Double.parseDouble(row[1]) : Double.parseDouble(row[2]))
                .sum();
        return new Run(answer, perSecond);
    }

    private static String output(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed");
        }
        return output;
    }
}
