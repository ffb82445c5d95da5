package fulcrum.web.view;

import fulcrum.analysis.live.Look;
import fulcrum.report.Footnotes;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Finding;
import fulcrum.result.Result;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An answer as the page receives it. */
public record AnswerView(
        String lead,
        String method,
        @Nullable ScoreBar score,
        List<String> notes,
        List<FindingView> findings,
        List<SectionView> sections,
        List<String> footnotes,
        String command,
        Map<String, String> cure) {

    record FindingView(Finding.Severity severity, String label, String sentence, List<BlockView> blocks) {}

    record SectionView(String title, List<BlockView> blocks) {}

    public static AnswerView of(Answer answer) {
        Result result = answer.result();
        List<Block> numbered = result.blocks();
        List<Chart> baseline =
                answer.look().flatMap(Look::baseline).map(Look::charts).orElse(List.of());
        Function<List<Block>, List<BlockView>> views = blocks -> blocks.stream()
                .map(Block::shown)
                .map(block -> BlockView.of(block, numbered.indexOf(block), baseline))
                .toList();
        return new AnswerView(
                PageWords.of(result.lead()),
                result.provenance().method(),
                answer.look().map(ScoreBar::of).orElse(null),
                Stream.concat(result.notes().stream(), answer.notes().stream())
                        .map(PageWords::of)
                        .toList(),
                result.findings().stream()
                        .map(finding -> new FindingView(
                                finding.severity(),
                                finding.severity().label(),
                                PageWords.of(finding.sentence()),
                                views.apply(finding.evidence())))
                        .toList(),
                result.sections().stream()
                        .map(section -> new SectionView(section.title(), views.apply(section.blocks())))
                        .toList(),
                Footnotes.of(result.provenance()),
                answer.command(),
                answer.cure());
    }
}
