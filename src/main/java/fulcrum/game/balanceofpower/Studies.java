package fulcrum.game.balanceofpower;

import fulcrum.game.Gauge;
import fulcrum.game.Study;
import fulcrum.program.Rules;
import fulcrum.program.Value;
import fulcrum.scenario.Section;
import java.util.List;

/** What the dice alone do, by die size and Attribute. */
final class Studies {
    private static final int HIGHEST_ATTRIBUTE = 10;
    private static final int TYPICAL_ATTRIBUTE = 4;
    private static final Gauge OUTSCORES = new Gauge("win", true, "the chance to score more");

    private Studies() {}

    static List<Study> of(Section rules) {
        Ladder ladder = new Ladder(rules);
        int start = rules.get(Settings.START_DIE).stepOn(rules.get(Settings.LADDER));
        return List.of(
                Study.grid(
                        "Successes by die size and Attribute",
                        new Study.Axis("Die", ladder.names()),
                        attributes("Attribute"),
                        new Gauge("successes", "successes on a full pool"),
                        (table, step, column) -> roll(table, ladder, column + 1, step)),
                Study.grid(
                        "Chance to win, Attribute against Attribute, on "
                                + ladder.names().get(start),
                        attributes("Own Attribute"),
                        attributes("Foe's Attribute"),
                        OUTSCORES,
                        (table, own, foe) -> roll(table, ladder, own + 1, start)
                                .above(roll(table, ladder, foe + 1, start))
                                .count()),
                Study.grid(
                        "Chance to win, die against die, at Attribute " + TYPICAL_ATTRIBUTE,
                        new Study.Axis("Own die", ladder.names()),
                        new Study.Axis("Foe's die", ladder.names()),
                        OUTSCORES,
                        (table, own, foe) -> roll(table, ladder, TYPICAL_ATTRIBUTE, own)
                                .above(roll(table, ladder, TYPICAL_ATTRIBUTE, foe))
                                .count()));
    }

    private static Study.Axis attributes(String title) {
        return Study.Axis.counting(title, 1, HIGHEST_ATTRIBUTE);
    }

    private static Value roll(Rules table, Ladder ladder, int dice, int step) {
        return ladder.roll(table, Value.of(dice), Value.of(step));
    }
}
