package fulcrum.web.view;

import fulcrum.analysis.live.Look;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import org.jspecify.annotations.Nullable;

/**
 * The headline score, on a scale whose middle is a fair fight.
 *
 * @param difference from the baseline, in words; empty without one
 */
public record ScoreBar(String metric, Mark now, @Nullable Mark baseline, String difference) {
    public record Mark(Estimate at, String value, String margin) {
        static Mark of(Estimate score) {
            int decimals = Numbers.decimals(score, Unit.RATE);
            return new Mark(
                    score,
                    Numbers.plain(score.value(), Unit.RATE, decimals),
                    Numbers.margin(score, Unit.RATE, decimals));
        }
    }

    static ScoreBar of(Look look) {
        return new ScoreBar(
                look.headline().name(),
                Mark.of(look.score()),
                look.baselineScore().map(Mark::of).orElse(null),
                look.baselineScore()
                        .map(base -> Numbers.difference(look.score().minus(base), Unit.RATE))
                        .orElse(""));
    }
}
