package fulcrum.analysis.tune;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.Results;
import fulcrum.analysis.targets.Target;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.analysis.targets.TargetWords;
import fulcrum.analysis.targets.Verdict;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.UnreadPaths;
import fulcrum.analysis.variant.Variation;
import fulcrum.analysis.variant.Walkovers;
import fulcrum.game.Measured;
import fulcrum.result.Block;
import fulcrum.result.Cell;
import fulcrum.result.Chart;
import fulcrum.result.Numbers;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What tuning found, in words, tables and charts. */
public final class TuningReport {
    private final Tuning tuning;
    private final Grid grid;
    private final Candidate best;
    private final List<Integer> unread;
    private final List<Candidate> finalists;

    private TuningReport(Tuning tuning) {
        this.tuning = tuning;
        this.grid = tuning.grid();
        this.best = tuning.best();
        this.unread = UnreadPaths.axes(grid, tuning.scenario());
        // Other strategies may read what the written ones do not.
        Stream<Candidate> runnersUp = tuning.runnersUp().stream()
                .filter(other -> !tuning.aims().against().isEmpty()
                        || unread.stream().noneMatch(axis -> tuning.changes(other, axis)));
        this.finalists = Stream.concat(Stream.of(best), runnersUp).toList();
    }

    public static Result of(Tuning tuning) {
        return of(tuning, Optional.empty());
    }

    /** With a check of the best candidate under stronger and other play. */
    public static Result checked(Tuning tuning, Effort effort) {
        return of(tuning, OtherPlay.of(tuning, effort));
    }

    private static Result of(Tuning tuning, Optional<OtherPlay> other) {
        TuningReport report = new TuningReport(tuning);
        Candidate best = tuning.best();
        Result.Builder result = Results.about(
                        tuning.scenario(), tuning.basis(), tuning.grid().fields())
                .lead(report.sentence()
                        + other.filter(unused -> tuning.met())
                                .map(play -> " " + play.sentence())
                                .orElse(""))
                .notes(UnreadPaths.notes(tuning.grid(), report.unread))
                .notes(report.newSlips())
                .notes(Walkovers.notes(List.of(best.check().reading())))
                .notes(tuning.faults().notes());
        if (tuning.grid().axes().isEmpty()) {
            result.note("Nothing was varied. Add --vary PATH=VALUES; `sensitivity` shows which paths matter most.");
        }
        TargetWords.addTo(result, best.check());
        if (!tuning.changes().isEmpty() || !tuning.scenario().changes().isEmpty()) {
            result.section(
                    tuning.met() ? "Put this in the scenario" : "The nearest, as lines for the scenario",
                    Block.yaml(Paste.yaml(tuning.scenario(), tuning.changes())));
        }
        other.map(OtherPlay::section).ifPresent(result::section);
        return result.section(report.candidates())
                .section(tuning.faults().section())
                .build(tuning.grid().metrics(Map.of(best.point(), best.check().reading())));
    }

    private String sentence() {
        TargetCheck check = best.check();
        if (grid.axes().isEmpty()) {
            return TargetWords.sentence(check);
        }
        String label = tuning.label(best);
        String targets = check.targets().size() == 1 ? "the target" : "the targets";
        if (tuning.met()) {
            return (label.isEmpty() ? "The scenario already meets " : label + " meets ") + targets + ": "
                    + TargetWords.values(check) + ".";
        }
        String none = best.verdict() == Verdict.UNDECIDED
                ? "Undecided: nothing surely meets "
                : tuning.searched() || !isWhole()
                        ? "The search found nothing that meets "
                        : "None of these values meets ";
        return none + targets + ". The nearest is " + (label.isEmpty() ? "the scenario as it stands" : label)
                + ", where " + TargetWords.shortfalls(check) + ".";
    }

    /** A cure may break a rule of thumb that the file kept, such as the points of a new character. */
    private List<String> newSlips() {
        Set<String> known =
                tuning.scenario().notes().stream().map(Mistake::message).collect(Collectors.toSet());
        return grid.apply(best.point(), tuning.scenario()).notes().stream()
                .map(Mistake::message)
                .filter(message -> !known.contains(message))
                .map(message -> "with this change, " + message)
                .toList();
    }

    private Section candidates() {
        List<Block> blocks = new ArrayList<>();
        if (finalists.size() > 1) {
            blocks.add(table());
            best.check().targets().forEach(target -> blocks.add(chart(target).asDetail()));
            blocks.add(Block.paragraph(method()));
        }
        return new Section("The best, and the runners-up", blocks);
    }

    private ResultTable table() {
        List<Measured> metrics = Target.metrics(best.check().targets());
        List<String> columns = new ArrayList<>(List.of("Change"));
        metrics.forEach(metric -> columns.add(metric.name()));
        columns.addAll(List.of("Steps", "Verdict"));
        ResultTable.Builder table = ResultTable.titled("The best, and the runners-up", columns);
        for (Candidate candidate : finalists) {
            List<Cell> row = new ArrayList<>(List.of(Cell.text(name(candidate))));
            metrics.forEach(
                    metric -> row.add(Cell.of(candidate.check().reading().get(metric), Measurement.unit(metric))));
            row.add(Cell.count((long) Math.ceil(candidate.departure().steps())));
            row.add(Cell.text(Words.of(candidate.verdict())));
            table.row(row);
        }
        return table.build();
    }

    /** Every value of a lone number, or else the finalists. */
    private Chart chart(Target target) {
        Measured metric = target.metric();
        Variation axis = grid.axes().get(0);
        boolean line = grid.axes().size() == 1 && axis.isNumeric();
        String title =
                metric.name() + " (wanted: " + TargetWords.wanted(target) + ") by " + (line ? axis.name() : "change");
        Chart.Builder chart = Chart.of(line ? Chart.Kind.LINES : Chart.Kind.BARS, title)
                .values(metric.name(), Measurement.unit(metric))
                .categories(line ? axis.name() : "Change")
                .reference(target.aim());
        List<Integer> order = axis.ascending();
        List<Candidate> shown = line
                ? tuning.field().stream()
                        .sorted(Comparator.comparing(
                                candidate -> order.indexOf(candidate.point().at(0))))
                        .toList()
                : finalists;
        for (Candidate candidate : shown) {
            chart.add(
                    line ? axis.values().get(candidate.point().at(0)) : name(candidate),
                    candidate.check().estimate(target));
        }
        return chart.build(sentence());
    }

    private String method() {
        String told = "Tried " + Numbers.count(tried()) + " of " + Numbers.count(grid.size()) + " candidates";
        if (tuning.searched()) {
            told += (isWhole() ? ", but not all in full" : ". The search was not exhaustive")
                    + ", so a better one may exist.";
        } else {
            told += tuning.met() && !isWhole() ? "; the rest are larger changes." : ".";
        }
        if (!(tuning.basis() instanceof Provenance.Sampled sampled) || sampled.partial()) {
            return told;
        }
        boolean overtaken = finalists.stream()
                .anyMatch(other -> other.miss().value() < best.miss().value());
        return told + " The best was then measured on " + Numbers.count(best.trials(), "fresh trial") + "."
                + (overtaken
                        ? " It was chosen as the smallest change that the race could not tell from the nearest;"
                                + " more --trials may choose another."
                        : "");
    }

    private long tried() {
        return (long) tuning.field().size() + tuning.faults().count();
    }

    private boolean isWhole() {
        return !grid.exceeds(tried());
    }

    private String name(Candidate candidate) {
        String label = tuning.label(candidate);
        return label.isEmpty() ? "none" : label;
    }
}
