package fulcrum.analysis.options;

import fulcrum.analysis.Intervals;
import fulcrum.analysis.strong.Learned;
import fulcrum.analysis.variant.Noise;
import fulcrum.game.Alliances;
import fulcrum.result.Estimate;
import fulcrum.strategy.Option;
import java.util.Optional;

/**
 * A side's score with an option and without it.
 *
 * @param side who is forbidden it
 * @param scored the side whose score both played for and against
 * @param learned the play with nothing forbidden, unless that was perfect
 */
public record Worth(
        Option option, Alliances side, Estimate with, Estimate without, Alliances scored, Optional<Learned> learned) {
    /** An option that gains less than this is not worth a player's thought. */
    public static final double ALIVE = 0.005;

    /** Nothing can gain much for a side that is within this of always winning, or of never. */
    private static final double FOREGONE = 0.05;

    /** Never below nothing, since a side that has an option is free to leave it alone. */
    public Estimate loss() {
        Estimate gap = with.minus(without);
        return gap.value() > Noise.ROUNDING
                ? Intervals.within(gap, 0, 1)
                : new Estimate(0, 0, gap.margin() == 0 ? 0 : gap.high() - gap.value());
    }

    public boolean isDead() {
        return loss().high() < ALIVE;
    }

    public boolean isAlive() {
        return loss().low() >= ALIVE;
    }

    /** Whether the result is settled whatever the side does, so that no option could show its worth. */
    public boolean isForegone() {
        return without.value() > 1 - FOREGONE || with.value() < FOREGONE;
    }
}
