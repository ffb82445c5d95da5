package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Plot;
import fulcrum.scenario.Name;
import java.util.List;
import java.util.stream.Stream;

/** What is measured and plotted. */
final class Metrics {
    static final Gauge SUCCESSES =
            new Gauge("successes", "the side's score, Convictions included, in an average conflict");
    static final Gauge DICE = new Gauge("dice", "the side's dice in an average conflict");
    static final Gauge SPENT = new Gauge("spent", "Power paid in an average conflict");
    static final Gauge POWER = new Gauge("power", "Power at the end");
    static final Gauge RESERVE = new Gauge("reserve", "Reserve at the end");
    static final Gauge WOUNDS = new Gauge("wounds", "Wounds at the end");
    static final Gauge REMOVED = new Gauge("removed", true, "removed from the story by the end");
    static final List<Gauge> FIXED = List.of(SUCCESSES, DICE, SPENT, POWER, RESERVE, WOUNDS, REMOVED);

    static final Plot SCORES = Plot.distribution("successes", "Successes in a roll, Convictions included", "Successes");
    static final Plot MARGINS =
            Plot.distribution("margins", "The calling side's margin", "Successes more than the other side");
    static final Plot FINAL_WOUNDS = Plot.distribution("wounds", "Wounds at the end", "Wounds");
    static final Plot FINAL_POWER = Plot.distribution("power", "Power at the end", "Power");
    static final Plot POWER_BY_CONFLICT =
            new Plot("power-by-conflict", "Power after each conflict", Plot.Style.MEAN_BY_STEP, "Power", "Conflict");
    static final Plot SURVIVAL = new Plot(
            "survival-by-conflict",
            "Still in the story after each conflict",
            Plot.Style.SHARE_BY_STEP,
            "Still in the story",
            "Conflict");

    private Metrics() {}

    static List<Gauge> of(Actor character) {
        Stream<Gauge> attributes =
                character.get(Sheet.ATTRIBUTES).items().stream().map(item -> attribute(item.name()));
        return Stream.concat(FIXED.stream(), attributes).toList();
    }

    static Gauge attribute(Name name) {
        return new Gauge(name.text(), "the Attribute at the end");
    }
}
