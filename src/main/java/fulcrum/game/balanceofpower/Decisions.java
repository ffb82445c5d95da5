package fulcrum.game.balanceofpower;

import fulcrum.strategy.Action;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Optional;

/** What a strategy decides, what it can choose, and what its conditions can read. */
final class Decisions {
    static final Action BUY = new Action("buy", Action.Takes.COUNT, "buy up to N dice, or `max`");
    static final Action TRAIT = new Action("trait", "use one's own Trait");
    static final Action NEGATIVE_TRAIT =
            new Action("negative-trait", "use an opponent's Trait: their pool goes one step down");
    static final Action GIFT =
            new Action("gift", "give one Power to the poorest other member of the Group, then decide again");
    static final Action PASS = new Action("pass", "do nothing");
    static final Action WOUND = new Action("wound", "wound an opponent");
    static final Action NEGATE = new Action("negate", "take back the latest Wound received in this conflict");
    static final Action RESERVE = new Action("reserve", "gain one Reserve");
    static final Action HEAL = new Action("heal", "heal one Wound");
    static final Action RAISE = new Action("raise", Action.Takes.NAME, "the Attribute that goes up by one");
    static final Action ADD_TRAIT = new Action("add-trait", "gain a positive Trait");
    static final Action DROP_TRAIT = new Action("drop-trait", "lose a negative Trait");
    static final Action ADD_CONVICTION = new Action("add-conviction", "gain a Conviction");
    static final Action KEEP = new Action("keep", "keep the rest of the Reserve");
    static final Action ALLOW = new Action("allow", "let the player win, and take the pot");
    static final Action BLOCK = new Action("block", "pay into the pot to stop the player");
    static final Action ACCEPT = new Action("accept", "lose, and take the pot");
    static final Action ESCALATE = new Action("escalate", "return the pot, and play the full conflict");

    static final Decision SPEND = new Decision(
            "spend",
            "each turn of spending",
            List.of(BUY, TRAIT, NEGATIVE_TRAIT, GIFT, PASS),
            List.of(PASS, BUY),
            View.READINGS);
    static final Decision SETTLE = new Decision(
            "settle",
            "each purchase with a side's successes",
            List.of(WOUND, NEGATE, RESERVE),
            List.of(RESERVE, Action.STOP),
            View.WHILE_SETTLING);
    static final Decision ADVANCE = new Decision(
            "advance",
            "each purchase with Reserve, after a conflict",
            List.of(HEAL, RAISE, ADD_TRAIT, DROP_TRAIT, ADD_CONVICTION, KEEP),
            List.of(KEEP),
            View.READINGS);
    static final Decision ON_STAKE = new Decision(
            "on-stake",
            "the GM's answer to a stake, in Simple Resolution",
            List.of(ALLOW, BLOCK, ESCALATE),
            List.of(ALLOW),
            View.READINGS);
    static final Decision ON_BLOCK = new Decision(
            "on-block",
            "the player's answer to a block, in Simple Resolution",
            List.of(ACCEPT, TRAIT, ESCALATE),
            List.of(ACCEPT),
            View.READINGS);

    static final List<Decision> ALL = List.of(SPEND, SETTLE, ADVANCE, ON_STAKE, ON_BLOCK);

    static final Option CONVICTIONS = new Option("convictions", "scoring Convictions", List.of(), Optional.empty());
    static final List<Option> OPTIONS = List.of(
            Option.of("dice", "buying dice", SPEND, BUY).pricedBy(Settings.DIE_COST),
            new Option(
                    "trait",
                    "using one's own Traits",
                    List.of(new Option.Use(SPEND, TRAIT), new Option.Use(ON_BLOCK, TRAIT)),
                    Optional.of(Settings.TRAIT_COST)),
            Option.of("negative-trait", "using an opponent's Traits", SPEND, NEGATIVE_TRAIT)
                    .pricedBy(Settings.NEGATIVE_TRAIT_COST),
            Option.of("gift", "giving Power within a Group", SPEND, GIFT),
            CONVICTIONS,
            Option.of("negate", "negating Wounds", SETTLE, NEGATE).pricedBy(Settings.NEGATE_COST),
            Option.of("heal", "healing between conflicts", ADVANCE, HEAL).pricedBy(Settings.HEAL_COST),
            Option.of("block", "blocking in Simple Resolution", ON_STAKE, BLOCK).pricedBy(Settings.BLOCK_COST));

    private Decisions() {}
}
