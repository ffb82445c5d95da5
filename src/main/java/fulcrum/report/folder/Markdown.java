package fulcrum.report.folder;

import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import fulcrum.report.Column;
import fulcrum.report.Footnotes;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Finding;
import fulcrum.result.Provenance;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A result as a Markdown page that links its charts and CSV files. */
final class Markdown {
    private static final String UNFOLD = "</details>";

    private final Attachments attachments;
    private final List<String> paragraphs = new ArrayList<>();

    private Markdown(Attachments attachments) {
        this.attachments = attachments;
    }

    static String of(Result result, Attachments attachments) {
        Markdown page = new Markdown(attachments);
        page.add(result);
        return page.paragraphs.stream().filter(text -> !text.isEmpty()).collect(joining("\n\n", "", "\n"));
    }

    private void add(Result result) {
        paragraphs.add("# " + escaped(result.title()));
        paragraphs.add(prose(result.lead()));
        result.notes().forEach(note -> paragraphs.add("> Note: " + escaped(note)));
        if (!result.findings().isEmpty()) {
            paragraphs.add("## Findings");
        }
        for (Finding finding : result.findings()) {
            boolean gathered = !finding.severity().needsAction();
            if (finding.folded()) {
                fold(finding.severity().label() + ". " + (gathered ? finding.sentence() : finding.headline()));
            }
            if (!finding.folded() || !gathered) {
                paragraphs.add("**" + finding.severity().label() + ".** " + escaped(finding.sentence()));
            }
            finding.evidence().forEach(block -> add(block.shown(), ""));
            paragraphs.add(finding.folded() ? UNFOLD : "");
        }
        for (Section section : result.sections()) {
            if (section.folded()) {
                fold(section.title());
            } else if (!section.title().isEmpty()) {
                paragraphs.add("## " + escaped(section.title()));
            }
            section.blocks().forEach(block -> add(block.shown(), section.title()));
            paragraphs.add(section.folded() ? UNFOLD : "");
        }
        fold("How this was made");
        paragraphs.add(
                "Made by Fulcrum " + Provenance.VERSION + ". The main figures are in " + link(result.data()) + ".");
        Footnotes.of(result.provenance()).forEach(footnote -> paragraphs.add(prose(footnote)));
        for (Provenance.Source source : result.provenance().sources()) {
            paragraphs.add(prose(source.name()) + ":");
            add(
                    source.name().matches("(?i).*\\.rules(\\.txt)?")
                            ? Block.listing(source.text().lines().toList())
                            : Block.yaml(source.text()),
                    "");
        }
        paragraphs.add(UNFOLD);
    }

    private void fold(String summary) {
        String text = HtmlEscapers.htmlEscaper().escape(summary.replaceAll("\\p{Cc}", " "));
        paragraphs.add("<details><summary>" + text + "</summary>");
    }

    private void add(Block block, String heading) {
        if (block instanceof Block.Paragraph paragraph) {
            paragraphs.add(prose(paragraph.text()));
        } else if (block instanceof Block.Listing listing) {
            paragraphs.add(fenced(listing));
        } else if (block instanceof ResultTable table) {
            boolean named = !table.title().isEmpty() && !table.title().equals(heading);
            paragraphs.add(named ? "### " + escaped(table.title()) : "");
            paragraphs.add(grid(table));
        } else if (block instanceof Chart chart) {
            paragraphs.add("![" + escaped(chart.alt()) + "](" + attachments.png(chart) + ")");
            paragraphs.add("Data: " + link(chart));
        }
    }

    private String link(Block block) {
        return "[" + attachments.csv(block) + "](" + attachments.csv(block) + ")";
    }

    private static String fenced(Block.Listing listing) {
        String text = String.join("\n", listing.lines());
        String fence = "```";
        while (text.contains(fence)) {
            fence += "`";
        }
        return fence + listing.language().name().toLowerCase(Locale.ROOT) + "\n" + text + "\n" + fence;
    }

    private static String grid(ResultTable table) {
        List<Column> columns = Column.of(table).stream()
                .filter(column -> column.content() != Column.Content.BARS)
                .toList();
        return row(columns, column -> escaped(column.heading()))
                + "\n"
                + row(columns, column -> column.content() == Column.Content.NUMBERS ? "--:" : "---")
                + IntStream.range(0, table.rows().size())
                        .mapToObj(index -> "\n"
                                + row(
                                        columns,
                                        column -> escaped(
                                                column.entries().get(index).whole())))
                        .collect(joining());
    }

    private static String row(List<Column> columns, Function<Column, String> cell) {
        return columns.stream().map(cell).collect(joining(" | ", "| ", " |"));
    }

    /** At the start of a line, more characters have a meaning. */
    private static String prose(String text) {
        return escaped(text).strip().replaceFirst("^(?=[-+=])|(?<=^[0-9]{1,9})(?=[.)] )", "\\\\");
    }

    private static String escaped(String text) {
        return text.replaceAll("\\p{Cc}", " ").replaceAll("[\\\\`*_\\[\\]<>|&#~$]", "\\\\$0");
    }
}
