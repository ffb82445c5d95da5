package fulcrum.analysis;

import fulcrum.game.Scenario;
import fulcrum.scenario.Source;

/** A scenario small enough to work out by hand. */
public final class Scenarios {
    /** One d6 each, a success on 4 or more: each side wins a quarter of the time, and half are ties. */
    public static final String COINS = """
            game: balance-of-power
            title: Coins
            characters:
              ann: {attributes: {physical: 1}, strategy: plain}
              bob: {attributes: {physical: 1}, strategy: plain}
            strategies:
              plain:
                spend: [buy 1]
                settle: [wound]
            conflicts:
              - {attribute: physical, sides: [ann, bob]}
            """;

    private Scenarios() {}

    public static Scenario coins() {
        return Scenario.read(Source.text("coins.yaml", COINS));
    }
}
