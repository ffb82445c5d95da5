package fulcrum.report.text;

import fulcrum.report.ChartTables;
import fulcrum.report.Footnotes;
import fulcrum.report.text.Screen.Style;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Finding;
import fulcrum.result.Result;
import fulcrum.result.ResultTable;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.List;

/**
 * A result as a terminal shows it. Notes are left to the caller, for standard error. Listings keep the left margin, so
 * that they can be pasted.
 */
public final class TextReport {
    private static final String INDENT = "  ";

    private final Screen screen;
    private final List<String> lines = new ArrayList<>();
    private boolean afterFolded;

    private TextReport(Screen screen) {
        this.screen = screen;
    }

    public static String of(Result result, Screen screen) {
        TextReport report = new TextReport(screen);
        report.add(result);
        return String.join("\n", report.lines).stripTrailing() + "\n";
    }

    private void add(Result result) {
        styled(Style.BOLD, result.title() + (result.provenance().partial() ? " (partial)" : ""));
        paragraph("", result.lead());
        result.findings().forEach(this::add);
        result.sections().forEach(this::add);
        gap();
        Footnotes.of(result.provenance()).forEach(footnote -> styled(Style.DIM, footnote));
    }

    private void add(Finding finding) {
        if (!finding.folded() || !afterFolded) {
            gap();
        }
        afterFolded = finding.folded();
        Style style = switch (finding.severity()) {
            case FLAW -> Style.RED;
            case WARNING -> Style.YELLOW;
            case ADVICE -> Style.BLUE;
            case UNTESTED -> Style.DIM;
            case SOUND -> Style.GREEN;
        };
        String label = finding.severity().label() + ":";
        int first = lines.size();
        paragraph(
                "",
                label + " "
                        + (finding.folded() && finding.severity().needsAction()
                                ? finding.headline()
                                : finding.sentence()));
        lines.set(first, screen.styled(style, label) + lines.get(first).substring(label.length()));
        add(finding.evidence(), "");
    }

    private void add(Section section) {
        if (!section.blocks().stream().allMatch(Block.Detail.class::isInstance)) {
            gap();
            styled(Style.BOLD, section.title());
            add(section.blocks(), section.title());
        }
    }

    private void add(List<Block> blocks, String heading) {
        List<Block> shown = blocks.stream()
                .filter(block -> !(block instanceof Block.Detail))
                .toList();
        for (int i = 0; i < shown.size(); i++) {
            if (i > 0) {
                gap();
            }
            add(shown.get(i), heading);
        }
    }

    private void add(Block block, String heading) {
        if (block instanceof Block.Paragraph paragraph) {
            paragraph(INDENT, paragraph.text());
        } else if (block instanceof Block.Listing listing) {
            listing.lines().forEach(line -> lines.add(screen.safe(line)));
        } else if (block instanceof ResultTable table) {
            table(table, heading);
        } else if (block instanceof Chart chart) {
            caption(chart.title(), heading);
            List<ResultTable> panels = ChartTables.of(chart);
            for (int i = 0; i < panels.size(); i++) {
                if (i > 0) {
                    gap();
                }
                table(panels.get(i), heading);
            }
        }
    }

    private void table(ResultTable table, String heading) {
        caption(table.title(), heading);
        new TextTable(table, screen, Screen.WIDTH - INDENT.length()).lines().forEach(line -> lines.add(INDENT + line));
    }

    private void caption(String title, String heading) {
        if (!title.equals(heading)) {
            paragraph(INDENT, title);
        }
    }

    private void paragraph(String indent, String text) {
        wrapped(text, indent).forEach(line -> lines.add(indent + line));
    }

    private void styled(Style style, String text) {
        wrapped(text, "").forEach(line -> lines.add(screen.styled(style, line)));
    }

    private List<String> wrapped(String text, String indent) {
        return text.isEmpty() ? List.of() : Screen.wrap(screen.safe(text), Screen.WIDTH - indent.length());
    }

    private void gap() {
        if (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty()) {
            lines.add("");
        }
    }
}
