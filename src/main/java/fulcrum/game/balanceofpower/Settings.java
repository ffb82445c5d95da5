package fulcrum.game.balanceofpower;

import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import java.math.BigDecimal;
import java.util.List;

/** What may stand under {@code rules}: the written numbers, the rulings that close the text's gaps, and house rules. */
final class Settings {
    enum SpendingEnds {
        FIRST_PASS,
        ALL_PASS
    }

    enum Pot {
        LOSER,
        WINNER,
        SWAP,
        BANK
    }

    enum Tie {
        STALEMATE,
        CALLER,
        RESPONDER,
        REROLL
    }

    enum Turns {
        PER_PLAYER,
        PER_CHARACTER
    }

    enum Whose {
        ALL,
        LEADER
    }

    enum Removal {
        AT_THRESHOLD,
        OVER_THRESHOLD
    }

    enum BelowFloor {
        IGNORED,
        OWED
    }

    enum Heal {
        BETWEEN_CONFLICTS,
        ANY_TIME
    }

    enum GiftFrom {
        RESERVE,
        POWER
    }

    static final int MOST_ATTRIBUTE = 100;
    private static final int MOST_COST = 1_000;
    private static final int MOST_STEPS = 20;

    static final Field<Integer> DIE_COST = cost("die", 1, 0, "Power for a die");
    static final Field<Integer> TRAIT_COST = cost("trait", 1, 0, "Power to use one's own Trait");
    static final Field<Integer> NEGATIVE_TRAIT_COST = cost("negative-trait", 3, 0, "Power to use an opponent's Trait");
    static final Field<Integer> STAKE_COST = cost("stake", 1, 0, "Power that the player stakes in Simple Resolution");
    static final Field<Integer> BLOCK_COST = cost("block", 1, 0, "Power for the GM to block in Simple Resolution");
    static final Field<Integer> WOUND_COST = cost("wound", 1, 1, "successes for a Wound");
    static final Field<Integer> NEGATE_COST = cost("negate", 1, 1, "successes to negate a Wound");
    static final Field<Integer> RESERVE_COST = cost("reserve", 1, 1, "successes for one Reserve");
    static final Field<Integer> HEAL_COST = cost("heal", 1, 0, "Reserve to heal a Wound");
    static final Field<Integer> ATTRIBUTE_COST =
            cost("attribute", 2, 0, "Reserve to raise an Attribute, times its current value");
    static final Field<Integer> NEW_TRAIT_COST = cost("new-trait", 5, 1, "Reserve to add or drop a Trait");
    static final Field<Integer> CONVICTION_COST = cost("conviction", 10, 0, "Reserve to add a Conviction");

    static final Field<List<Die>> LADDER = Field.of(
                    "ladder", new ListOf<>(Die.KIND, 1, MOST_STEPS), "the sizes of dice, from the bottom step up")
            .byDefault("[d4, d6, d8, d12]");
    static final Field<Die> START_DIE =
            Field.of("start-die", Die.KIND, "the step at which a pool starts").byDefault("d6");
    static final Field<Integer> SUCCESS =
            Field.whole("success", 4, 1, Die.MOST_FACES, "a die that shows this or more scores one");
    static final Field<Boolean> EXPLODE =
            Field.yesNo("explode", false, "house rule: a die that shows its top face also adds another die");
    static final Field<Boolean> ONES_CANCEL =
            Field.yesNo("ones-cancel", false, "house rule: a die that shows 1 cancels another die's success");
    static final Field<SpendingEnds> SPENDING_ENDS = Field.oneOf(
            "spending-ends",
            SpendingEnds.FIRST_PASS,
            "spending ends with the round in which anyone passes, or everyone does");
    static final Field<Integer> CONVICTION_BONUS =
            Field.whole("conviction-bonus", 1, 0, 100, "automatic successes for each Conviction");
    static final Field<Integer> EXTRA_THRESHOLD =
            Field.whole("threshold.extra", 1, 1, 1_000, "Wounds that remove an Extra");
    static final Field<Integer> NAMED_THRESHOLD =
            Field.whole("threshold.named", 3, 1, 1_000, "Wounds that remove a Named character");
    static final Field<Integer> FEATURE_THRESHOLD =
            Field.whole("threshold.feature", 5, 1, 1_000, "Wounds that remove a Feature character");
    static final Field<BigDecimal> GROUP_SHARE = Field.of(
                    "group-share",
                    new Kind.Decimal(0, 10, false),
                    "the part of a follower's Attribute that adds to the cap, rounded up")
            .byDefault("0.5");
    static final Field<Integer> CREATION_POINTS =
            Field.whole("creation.points", 12, 0, 1_000, "points for a new character's Attributes");
    static final Field<Integer> CREATION_MIN =
            Field.whole("creation.min", 1, 0, MOST_ATTRIBUTE, "a new character's lowest Attribute");
    static final Field<Integer> CREATION_MAX =
            Field.whole("creation.max", 6, 0, MOST_ATTRIBUTE, "a new character's highest Attribute");
    static final Field<Integer> CREATION_TRAITS = Field.whole("creation.traits", 6, 0, 100, "a new character's Traits");
    static final Field<Integer> CREATION_CONVICTIONS =
            Field.whole("creation.convictions", 2, 0, 100, "a new character's Convictions");
    static final Field<Integer> ATTRIBUTE_LIMIT =
            Field.whole("limit.attribute", 10, 0, MOST_ATTRIBUTE, "no Attribute is raised past this");
    static final Field<Integer> CONVICTION_LIMIT =
            Field.whole("limit.convictions", 3, 0, 100, "no Conviction is added past this");

    static final Field<Pot> POT = Field.oneOf("pot", Pot.LOSER, "who gets the pots")
            .ruling("the text never says; in Simple Resolution the loser always does");
    static final Field<Tie> TIE =
            Field.oneOf("tie", Tie.STALEMATE, "what equal scores mean").ruling("nobody has the most successes");
    static final Field<Turns> TURNS = Field.oneOf(
                    "turns", Turns.PER_PLAYER, "whether a side's GM characters share one turn")
            .ruling("the text gives turns to Players, and the GM is one");
    static final Field<Whose> GROUP_CONVICTIONS = Field.oneOf(
                    "group-convictions", Whose.ALL, "whose Convictions a Group scores")
            .ruling("the text speaks of each character's");
    static final Field<Whose> GROUP_WOUNDS = Field.oneOf(
                    "group-wounds", Whose.ALL, "whose Wounds shrink a Group's dice")
            .ruling("the text speaks of each character's");
    static final Field<BigDecimal> TRAIT_RELEVANCE = relevance("traits", "Trait");
    static final Field<BigDecimal> CONVICTION_RELEVANCE = relevance("convictions", "Conviction");
    static final Field<Removal> REMOVAL = Field.oneOf(
                    "removal", Removal.AT_THRESHOLD, "whether Wounds must reach the threshold or exceed it")
            .ruling("the text says both; its examples remove at the threshold");
    static final Field<BelowFloor> WOUNDS_BELOW_FLOOR = Field.oneOf(
                    "wounds-below-floor",
                    BelowFloor.IGNORED,
                    "whether Traits must first buy back steps below the smallest die")
            .ruling("a pool at the smallest die cannot move down");
    static final Field<Heal> HEAL = Field.oneOf(
                    "heal", Heal.BETWEEN_CONFLICTS, "whether old Reserve can heal a Wound before removal")
            .ruling("otherwise negating and offsetting Wounds would mean nothing");
    static final Field<GiftFrom> GIFT_FROM = Field.oneOf("gift-from", GiftFrom.RESERVE, "what pays for a gift of Power")
            .ruling("the definition of Reserve names gifts");

    static final List<Field<?>> ALL = List.of(
            DIE_COST,
            TRAIT_COST,
            NEGATIVE_TRAIT_COST,
            STAKE_COST,
            BLOCK_COST,
            WOUND_COST,
            NEGATE_COST,
            RESERVE_COST,
            HEAL_COST,
            ATTRIBUTE_COST,
            NEW_TRAIT_COST,
            CONVICTION_COST,
            LADDER,
            START_DIE,
            SUCCESS,
            EXPLODE,
            ONES_CANCEL,
            SPENDING_ENDS,
            CONVICTION_BONUS,
            EXTRA_THRESHOLD,
            NAMED_THRESHOLD,
            FEATURE_THRESHOLD,
            GROUP_SHARE,
            CREATION_POINTS,
            CREATION_MIN,
            CREATION_MAX,
            CREATION_TRAITS,
            CREATION_CONVICTIONS,
            ATTRIBUTE_LIMIT,
            CONVICTION_LIMIT,
            POT,
            TIE,
            TURNS,
            GROUP_CONVICTIONS,
            GROUP_WOUNDS,
            TRAIT_RELEVANCE,
            CONVICTION_RELEVANCE,
            REMOVAL,
            WOUNDS_BELOW_FLOOR,
            HEAL,
            GIFT_FROM);

    static final List<String> FIXED_RULINGS = List.of(
            "What the text calls Experience is Reserve.",
            "An opponent who may remove a character always does.",
            "Gifts stay within a Group.",
            "A character with no Power still scores Convictions.",
            "A scenario says which Traits can help, hurt or do either; a new character's can do either.",
            "With three or more sides, a side spends against the first that it opposes, and settles with the one that scored most.");

    private Settings() {}

    private static Field<Integer> cost(String of, int written, int least, String meaning) {
        return Field.whole("cost." + of, written, least, MOST_COST, meaning);
    }

    private static Field<BigDecimal> relevance(String of, String one) {
        return Field.of(
                        "relevance." + of,
                        new Kind.Decimal(0, 1, true),
                        "the chance that each " + one + " applies to a conflict")
                .byDefault("100%")
                .ruling("the table decides what applies");
    }
}
