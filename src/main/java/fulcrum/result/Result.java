package fulcrum.result;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The whole answer of one command.
 *
 * @param lead the answer, in a sentence or two
 * @param findings worst first
 * @param data the one tidy table that {@code --format csv} prints
 * @param notes slips that are legal but probably not meant, and cautions about the numbers
 * @param targetMissed whether the designer set a target that was not met
 */
public record Result(
        String title,
        String lead,
        List<Finding> findings,
        List<Section> sections,
        ResultTable data,
        List<String> notes,
        Provenance provenance,
        boolean targetMissed) {

    public static Builder titled(String title) {
        return new Builder(title);
    }

    /** The blocks of the findings, then of the sections, details included. */
    public List<Block> blocks() {
        return Stream.concat(
                        findings.stream().flatMap(finding -> finding.evidence().stream()),
                        sections.stream().flatMap(section -> section.blocks().stream()))
                .map(Block::shown)
                .toList();
    }

    /** Collects the parts. */
    public static final class Builder {
        private final String title;
        private final List<Finding> findings = new ArrayList<>();
        private final List<Section> sections = new ArrayList<>();
        private final List<String> notes = new ArrayList<>();
        private String lead = "";
        private Provenance provenance = Provenance.of(new Provenance.Unmeasured());
        private boolean targetMissed;

        private Builder(String title) {
            this.title = title;
        }

        public Builder lead(String sentence) {
            lead = sentence;
            return this;
        }

        public Builder finding(Finding finding) {
            findings.add(finding);
            return this;
        }

        /** A section with no blocks is left out. */
        public Builder section(Section section) {
            if (!section.blocks().isEmpty()) {
                sections.add(section);
            }
            return this;
        }

        public Builder section(String heading, Block... blocks) {
            return section(Section.of(heading, blocks));
        }

        public Builder notes(List<String> more) {
            notes.addAll(more);
            return this;
        }

        public Builder note(String note) {
            return notes(List.of(note));
        }

        public Builder provenance(Provenance source) {
            provenance = source;
            return this;
        }

        /** Takes these out of the provenance's rulings, unless the scenario has changed them. */
        public Builder leavingOutRulings(Set<String> names) {
            return provenance(new Provenance(
                    provenance.basis(),
                    provenance.sources(),
                    provenance.changes(),
                    provenance.rulings().stream()
                            .filter(ruling -> ruling.changed() || !names.contains(ruling.name()))
                            .toList()));
        }

        public Builder targetMissed(boolean missed) {
            targetMissed = missed;
            return this;
        }

        public Result build(ResultTable data) {
            List<Finding> worstFirst = findings.stream()
                    .sorted(Comparator.comparing(Finding::severity))
                    .toList();
            return new Result(
                    title, lead, worstFirst, List.copyOf(sections), data, List.copyOf(notes), provenance, targetMissed);
        }
    }
}
