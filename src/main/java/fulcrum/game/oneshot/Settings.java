package fulcrum.game.oneshot;

import fulcrum.dice.Distribution;
import fulcrum.dice.Roll;
import fulcrum.input.Refusal;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Words;
import java.math.BigDecimal;
import java.util.List;

/** OneShot's written numbers, and the rulings that close the gaps in its text. */
final class Settings {
    enum Winner {
        ATTACKER,
        DEFENDER
    }

    enum Order {
        RANDOM,
        SPEED,
        LISTED
    }

    enum Rounding {
        DOWN,
        UP
    }

    enum Resets {
        NEVER,
        PER_LIFE
    }

    enum Reply {
        FINAL,
        COUNTER
    }

    enum Restored {
        RESOLVE,
        DAMAGE,
        LIFE
    }

    private static final int MOST_RESULTS = 1000;

    static final Field<Distribution> ROLL = Field.of(
                    "roll",
                    new Kind.Text<>("any bounded roll, such as d10 or 2d6", text -> boundedRoll(text.text())),
                    "what is rolled and added to a stat")
            .byDefault("d10");
    static final Field<Boolean> NATURALS =
            Field.yesNo("naturals", true, "the roll's highest result always succeeds, and its lowest always fails");
    static final Field<Integer> SKILL_BONUS = Field.whole("bonus.skill", 2, 0, 100, "a specialization on a check");
    static final Field<Integer> COMBAT_BONUS =
            Field.whole("bonus.combat", 1, 0, 100, "a specialization on an attack or a defence");
    static final Field<Integer> LIFE = Field.whole("life", 3, 1, 100, "starting Life");
    static final Field<Integer> RESOLVE = Field.whole("resolve", 5, 0, 100, "starting Resolve");
    static final Field<Integer> RESOLVE_BONUS =
            Field.whole("resolve-bonus", 2, 0, 100, "what each point of Resolve adds to a total");
    static final Field<BigDecimal> MARGIN_SHARE = Field.of(
                    "margin-share", new Kind.Decimal(0, 10, false), "the part of the margin that adds to damage")
            .byDefault("0.5");
    static final Field<Winner> OPPOSED_TIE =
            Field.oneOf("opposed-tie", Winner.ATTACKER, "who wins an opposed roll with equal totals");
    static final Field<Integer> POINTS =
            Field.whole("creation.points", 20, 0, 400, "what a new character's four stats add up to");
    static final Field<Integer> LOWEST_STAT = Field.whole("creation.min", 1, 0, 100, "a new character's lowest stat")
            .ruling("the text gives no bounds");
    static final Field<Integer> HIGHEST_STAT = Field.whole("creation.max", 10, 0, 100, "a new character's highest stat")
            .ruling("the text gives no bounds");
    static final Field<Integer> SPECIALIZATIONS =
            Field.whole("creation.specializations", 4, 0, 100, "a new character's specializations");

    static final Field<Order> INITIATIVE = Field.oneOf("initiative", Order.RANDOM, "the order of turns in a fight")
            .ruling("the text has none; random favours no stat");
    static final Field<Rounding> MARGIN_ROUNDING = Field.oneOf(
                    "margin-rounding", Rounding.DOWN, "how the margin's share of damage is rounded")
            .ruling("the usual habit");
    static final Field<Integer> TOUGHNESS_BONUS = Field.whole(
                    "bonus.toughness", 2, -100, 100, "toughness on a wound roll")
            .ruling("the wound roll is neither an attack nor a defence roll");
    static final Field<Resets> DAMAGE_RESETS = Field.oneOf(
                    "damage-resets", Resets.NEVER, "whether losing a Life clears the damage")
            .ruling("the text counts all damage so far");
    static final Field<Boolean> RESOLVE_BEATS_NATURALS = Field.yesNo(
                    "resolve-beats-naturals", false, "Resolve can turn a result that a natural decided")
            .ruling("a natural is called automatic");
    static final Field<Reply> RESOLVE_OPPOSED = Field.oneOf(
                    "resolve-opposed", Reply.FINAL, "whether the new loser of an opposed roll may pay in turn")
            .ruling("the text promises that paying the price succeeds");
    static final Field<List<Restored>> SESSION_RESTORES = Field.of(
                    "session-restores",
                    new ListOf<>(Kind.oneOf(Restored.class)),
                    "what a new session gives back to those still standing")
            .byDefault("[resolve, damage]")
            .ruling("the text has no recovery");
    static final Field<Integer> MAX_ROUNDS = Field.whole(
                    "max-rounds", 1000, 1, 10_000, "a fight still going after this many rounds is a tie")
            .ruling("the text has no limit, and a trial must end");

    static final List<Field<?>> ALL = List.of(
            ROLL,
            NATURALS,
            SKILL_BONUS,
            COMBAT_BONUS,
            LIFE,
            RESOLVE,
            RESOLVE_BONUS,
            MARGIN_SHARE,
            OPPOSED_TIE,
            POINTS,
            SPECIALIZATIONS,
            LOWEST_STAT,
            HIGHEST_STAT,
            INITIATIVE,
            MARGIN_ROUNDING,
            TOUGHNESS_BONUS,
            DAMAGE_RESETS,
            RESOLVE_BEATS_NATURALS,
            RESOLVE_OPPOSED,
            SESSION_RESTORES,
            MAX_ROUNDS);

    static final List<String> FIXED_RULINGS = List.of(
            "In an opposed roll, the attacker's natural is read first.",
            "Nobody pays more Resolve than the price.",
            "A margin is never negative.",
            "A reload takes a turn.",
            "Defence specializations do not stack.",
            "At max-rounds, only the sides with someone standing tie; the others have lost.");

    private Settings() {}

    private static Distribution boundedRoll(String text) {
        Roll roll = Roll.parse(text);
        Distribution results = roll.distribution();
        if (!roll.bounded()) {
            throw new Refusal("`roll` needs a highest and a lowest result, and " + Words.quoted(text)
                    + " can explode without end. Try `xo`, which explodes once.");
        }
        if ((long) results.max() - results.min() >= MOST_RESULTS || Math.abs(results.min()) > MOST_RESULTS) {
            throw new Refusal("`roll` may start at up to " + MOST_RESULTS + " and have as many results, and "
                    + Words.quoted(text) + " runs from " + results.min() + " to " + results.max() + ".");
        }
        return results;
    }
}
