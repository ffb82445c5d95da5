package fulcrum.result;

import java.util.List;

/** Blocks under a heading. A terminal leaves out a section that holds only details. */
public record Section(String title, List<Block> blocks) {
    public static Section of(String title, Block... blocks) {
        return new Section(title, List.of(blocks));
    }

    /** This section, left out on a terminal. */
    public Section asDetail() {
        return new Section(title, blocks.stream().map(Block::asDetail).toList());
    }
}
