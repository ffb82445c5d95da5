package fulcrum.analysis.run;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Results;
import fulcrum.analysis.Sample;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Story;
import fulcrum.game.Compiled;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;

/** One trial, told action by action. */
public final class Trace {
    private static final String WANTED = "trace-where";

    /** A search of this many times the expected wait fails less than once in a billion. */
    private static final int PATIENCE = 21;

    /** Places line up beside the lines that are no longer than this. */
    private static final int WIDEST_ALIGNED = 72;

    /** How much of a rules file's story is told. */
    public enum Detail {
        /** Every roll, decision and change. */
        FULL,
        /** Only what the rules say. */
        BRIEF
    }

    private Trace() {}

    /** The first trial of the effort's seed. */
    public static Result of(Scenario scenario, Effort effort) {
        return of(scenario, Detail.FULL, effort);
    }

    public static Result of(Scenario scenario, Detail detail, Effort effort) {
        Compiled compiled = PerfectPlay.compile(scenario, Play.TOLD, effort.watch());
        Story story = Narrator.tell(compiled.program(), effort.seed(), 1);
        return told(scenario, compiled, story, detail, effort, "One trial. Another seed tells another.");
    }

    /** The first trial that ends with the condition true. The sampler first finds out whether there is hope of one. */
    public static Result where(Scenario scenario, String condition, Effort effort) {
        return where(scenario, condition, Detail.FULL, effort);
    }

    public static Result where(Scenario scenario, String condition, Detail detail, Effort effort) {
        Scenario asked = scenario.withMeasure(WANTED, condition);
        Measured wanted = asked.metric(WANTED);
        if (!wanted.gauge().rate()) {
            throw new Refusal("--where needs a condition, such as '" + condition.strip() + " > 0', not a number.");
        }
        Compiled compiled = PerfectPlay.compile(asked, Play.TOLD, effort.watch());
        Measurement measurement = Measurement.of(compiled, effort);
        Estimate chance = measurement.estimate(wanted);
        String tried = measurement instanceof Sample sample ? Numbers.count(sample.trials(), "trial") : "all trials";
        Story story = Narrator.find(
                        compiled.program(),
                        effort.seed(),
                        compiled.program().metric(wanted.name()),
                        chance.value() == 0 ? 0 : (long) (PATIENCE / chance.value()),
                        effort.watch())
                .orElseThrow(() -> effort.watch().cancelled()
                        ? new CancellationException()
                        : new Refusal("None of " + tried + " ended with " + condition.strip()
                                + ". If it is only rare, look further with --trials."));
        return told(
                scenario,
                compiled,
                story,
                detail,
                effort,
                "A trial that ends with " + condition.strip() + ", as " + Numbers.rate(chance) + " of " + tried
                        + " did.");
    }

    /** The story's lines, set in under their headings. */
    public static Block listing(Story story) {
        List<String> lines = new ArrayList<>();
        int width = story.lines().stream()
                .filter(line -> !line.place().isEmpty())
                .mapToInt(line -> line.text().length())
                .filter(length -> length <= WIDEST_ALIGNED)
                .max()
                .orElse(0);
        for (Story.Line line : story.lines()) {
            if (line.heading() && !lines.isEmpty()) {
                lines.add("");
            }
            String place = line.place().isEmpty()
                    ? ""
                    : " ".repeat(Math.max(0, width - line.text().length()) + 2) + line.place();
            lines.add((line.heading() ? "" : "  ") + line.text() + place);
        }
        return Block.listing(lines);
    }

    private static Result told(
            Scenario scenario, Compiled compiled, Story whole, Detail detail, Effort effort, String lead) {
        Story story = new Story(
                whole.lines().stream()
                        .filter(line -> detail == Detail.FULL || line.place().isEmpty())
                        .toList(),
                whole.metrics());
        boolean silent = detail == Detail.BRIEF && story.lines().stream().allMatch(Story.Line::heading);
        ResultTable.Builder lines = ResultTable.titled("Trace", "line", "heading", "text", "place");
        String heading = "";
        int number = 0;
        for (Story.Line line : story.lines()) {
            if (line.heading()) {
                heading = line.text();
            } else {
                lines.row(
                        Cell.count(++number),
                        Cell.text(heading),
                        Cell.text(line.text().strip()),
                        Cell.text(line.place()));
            }
        }
        return Results.about(scenario, new Provenance.Sampled(1, effort.seed(), false))
                .lead(lead)
                .notes(silent ? List.of("This trial met no `say`. Leave out --brief to see its rolls.") : List.of())
                .section("", listing(story))
                .section("How it ended", ending(scenario, compiled, story))
                .build(lines.build());
    }

    private static Block ending(Scenario scenario, Compiled compiled, Story story) {
        Map<String, Map<Gauge, Double>> bySubject = new LinkedHashMap<>();
        List<Measured> metrics = scenario.metrics();
        for (int i = 0; i < metrics.size(); i++) {
            OptionalDouble found = compiled.value(i, story.metrics()::get);
            if (found.isPresent() && !scenario.onlyRestates(metrics.get(i))) {
                bySubject
                        .computeIfAbsent(metrics.get(i).subject(), unused -> new LinkedHashMap<>())
                        .put(metrics.get(i).gauge(), found.getAsDouble());
            }
        }
        List<String> sentences = new ArrayList<>();
        bySubject.forEach((subject, values) -> sentences.add(Ending.sentence(subject, values)));
        return Block.paragraph(String.join(" ", sentences).strip());
    }
}
