package fulcrum.cli;

import fulcrum.analysis.Watch;
import fulcrum.report.data.Csv;
import fulcrum.report.data.Json;
import fulcrum.report.folder.Page;
import fulcrum.report.folder.ReportFolder;
import fulcrum.report.text.TextReport;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.scenario.Words;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command that answers with a result. It needs only to say what the result is. */
@SuppressWarnings("NullAway.Init")
abstract class ResultCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        CSV,
        JSON;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    @Spec
    CommandSpec spec;

    @Option(names = "--format", paramLabel = "FORMAT", order = 90, description = "table (the default), csv or json.")
    Format format = Format.TABLE;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            order = 91,
            description = "Also write a page, charts and CSV files in this folder.")
    @Nullable
    Path out;

    @Option(
            names = "--page",
            paramLabel = "KIND",
            order = 92,
            description = "The folder's page: html (the default), or markdown for a code host.")
    Page page = Page.HTML;

    /**
     * Works out the answer. Once the watch is cancelled, it gives a partial result soon, or throws {@link
     * CancellationException} if it has none.
     */
    abstract Result answer(Watch watch);

    /** Where the page and its files go, if anywhere. */
    Optional<ReportFolder> folder() {
        return Optional.ofNullable(out).map(ReportFolder::new);
    }

    /** Tables for the folder that are too large for its page, by the names of their files. */
    Map<String, ResultTable> extraTables() {
        return Map.of();
    }

    /** Whether only the tidy table will be seen, so that nothing else is worth measuring. */
    final boolean onlyData() {
        return format == Format.CSV && folder().isEmpty();
    }

    @Override
    public Integer call() {
        Console console = Fulcrum.console(spec);
        Optional<ReportFolder> folder = folder();
        folder.ifPresent(target -> target.check(page));
        Result result;
        try (ProgressLine progress = new ProgressLine(console, System::nanoTime)) {
            result = answer(progress);
        } catch (CancellationException stopped) {
            console.say("Stopped before there was anything to show.");
            return Status.INTERRUPTED;
        }
        print(result, console);
        folder.ifPresent(target -> write(result, target, console));
        if (console.interrupted().getAsBoolean()) {
            return Status.INTERRUPTED;
        }
        return result.targetMissed() ? Status.TARGET_MISSED : Status.SUCCESS;
    }

    private void print(Result result, Console console) {
        console.print(
                switch (format) {
                    case TABLE -> TextReport.of(result, console.screen());
                    case CSV -> Csv.of(result.data()).text();
                    case JSON -> Json.of(result);
                });
        result.notes().forEach(note -> console.say("Note: " + note));
        if (format == Format.CSV && result.targetMissed()) {
            console.say(result.lead());
        }
        if (format == Format.CSV && result.provenance().partial()) {
            console.say(result.provenance().method());
        }
    }

    /** After Ctrl-C, the previous report is worth more than part of a new one. */
    private void write(Result result, ReportFolder target, Console console) {
        Map<String, byte[]> files = console.interrupted().getAsBoolean() ? Map.of() : page.files(result);
        if (console.interrupted().getAsBoolean()) {
            console.say("Stopped, so nothing was written in " + target.folder() + ".");
        } else {
            Map<String, byte[]> all = new LinkedHashMap<>(files);
            extraTables()
                    .forEach((name, table) -> all.put(name, Csv.of(table).text().getBytes(StandardCharsets.UTF_8)));
            target.write(all);
            console.say("Wrote " + target.folder().resolve(page.file()) + ", with its charts and CSV files.");
        }
    }
}
