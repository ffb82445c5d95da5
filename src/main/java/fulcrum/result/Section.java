package fulcrum.result;

import java.util.List;

/**
 * Blocks under a heading. A terminal leaves out a section that holds only details.
 *
 * @param folded whether a page shows only its heading, until the reader opens it
 */
public record Section(String title, List<Block> blocks, boolean folded) {
    public Section(String title, List<Block> blocks) {
        this(title, blocks, false);
    }

    /** This section, folded on a page and left out on a terminal. */
    public Section fold() {
        return new Section(title, asDetail().blocks(), true);
    }

    public static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks));
    }

    /** This section, left out on a terminal. */
    public Section asDetail() {
        return new Section(title, blocks.stream().map(Block::asDetail).toList());
    }
}
