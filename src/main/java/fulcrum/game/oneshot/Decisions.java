package fulcrum.game.oneshot;

import fulcrum.scenario.Words;
import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import fulcrum.strategy.Reading;
import java.util.List;
import java.util.stream.Stream;

/** What a OneShot strategy decides, and what its conditions can read. */
final class Decisions {
    static final Action FIRST = new Action("first", "the first opponent listed");
    static final Action WEAKEST = new Action("weakest", "least Life, then most damage, then first listed");
    static final Action STRONGEST = new Action("strongest", "most Life, then least damage, then first listed");
    static final Action RANDOM = new Action("random", "any standing opponent, with equal chances");
    static final Action SPEND = new Action("spend", "pay the cost in Resolve, and turn the result");
    static final Action ACCEPT = new Action("accept", "let the result stand");

    private static final List<Reading> OWN = Stream.concat(
                    Stream.of(
                            new Reading("life", "Life left"),
                            new Reading("damage", "all damage so far"),
                            new Reading("resolve", "Resolve left"),
                            new Reading("allies", "others standing on the same side"),
                            new Reading("foes", "opponents standing")),
                    Stat.ALL.stream().map(stat -> new Reading(Words.of(stat), "the stat")))
            .toList();
    private static final List<Reading> PRICED = Stream.concat(
                    OWN.stream(),
                    Stream.of(
                            new Reading("cost", "the fewest points of Resolve that turn the result"),
                            new Reading("foe.life", "the other party's Life; 0 in a check against a target"),
                            new Reading("foe.damage", "the other party's damage"),
                            new Reading("foe.resolve", "the other party's Resolve")))
            .toList();

    static final Decision TARGET =
            new Decision("target", "whom to attack", List.of(FIRST, WEAKEST, STRONGEST, RANDOM), List.of(FIRST), OWN);
    static final Decision ON_MISS = resolve("on-miss", "whether to turn a missed attack into a hit");
    static final Decision ON_HIT = resolve("on-hit", "whether to turn a hit taken into a miss");
    static final Decision ON_WOUND = resolve("on-wound", "whether to turn a failed wound roll, and keep the Life");
    static final Decision ON_FAIL = resolve("on-fail", "whether to turn a failed check");

    static final List<Decision> ALL = List.of(TARGET, ON_MISS, ON_HIT, ON_WOUND, ON_FAIL);

    static final List<Option> OPTIONS = List.of(
            Option.of("resolve-on-attacks", "spending Resolve to hit", ON_MISS, SPEND),
            Option.of("resolve-on-defence", "spending Resolve to avoid a hit", ON_HIT, SPEND),
            Option.of("resolve-on-wounds", "spending Resolve on a wound roll", ON_WOUND, SPEND),
            Option.of("resolve-on-checks", "spending Resolve on a check", ON_FAIL, SPEND));

    private Decisions() {}

    private static Decision resolve(String name, String meaning) {
        return new Decision(name, meaning, List.of(SPEND, ACCEPT), List.of(ACCEPT), PRICED);
    }
}
