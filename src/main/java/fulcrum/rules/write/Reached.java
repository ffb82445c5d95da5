package fulcrum.rules.write;

import fulcrum.language.Decl;
import fulcrum.language.Stmt;
import java.util.List;

/** The names of what {@link fulcrum.game.Play.Watch#BLOCKS} observes. */
public final class Reached {
    private Reached() {}

    /** How often a block is entered in play. */
    public static String entered(List<Stmt> block) {
        return "block:" + block.get(0).at().location();
    }

    /** How often a decision comes up, whether or not any option is legal. */
    public static String asked(Decl.Decision decision) {
        return "decision:" + decision.name().key();
    }

    /** Never counted. A program has the name if a strategy, a default or {@code odds} works the block out. */
    public static String imagined(List<Stmt> block) {
        return "imagined:" + block.get(0).at().location();
    }
}
