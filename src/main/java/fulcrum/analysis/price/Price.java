package fulcrum.analysis.price;

import fulcrum.result.Estimate;
import java.util.Optional;
import java.util.OptionalDouble;

/** What became of the search for one change's price. */
public sealed interface Price {
    /**
     * @param move how far the currency must move to put the metric back
     * @param start the currency's value before that, unless a team's members differ
     */
    record Found(Estimate move, OptionalDouble start) implements Price {}

    /** @param why as the end of a sentence */
    record None(String why) implements Price {}

    default Optional<Estimate> figure() {
        return this instanceof Found found ? Optional.of(found.move()) : Optional.empty();
    }
}
