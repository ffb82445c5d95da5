package fulcrum.result;

import java.util.List;

/** One piece of a section. */
public sealed interface Block permits Block.Paragraph, Block.Listing, Block.Detail, ResultTable, Chart {
    record Paragraph(String text) implements Block {}

    /** Lines that are shown just as they are: a trace, YAML to paste, a command. */
    record Listing(Language language, List<String> lines) implements Block {}

    /** A block for pages and JSON, which would crowd a terminal. */
    record Detail(Block block) implements Block {}

    enum Language {
        TEXT,
        YAML,
        SH
    }

    static Block paragraph(String text) {
        return new Paragraph(text);
    }

    static Block listing(List<String> lines) {
        return new Listing(Language.TEXT, List.copyOf(lines));
    }

    static Block yaml(String text) {
        return new Listing(Language.YAML, text.lines().toList());
    }

    static Block command(String line) {
        return new Listing(Language.SH, List.of(line));
    }

    /** This block, left out on a terminal. */
    default Block asDetail() {
        return new Detail(shown());
    }

    /** This block as a page shows it, whether or not it is a detail. */
    default Block shown() {
        return this instanceof Detail detail ? detail.block() : this;
    }
}
