package fulcrum.game.balanceofpower;

import static fulcrum.game.balanceofpower.Decisions.BUY;
import static fulcrum.game.balanceofpower.Decisions.GIFT;
import static fulcrum.game.balanceofpower.Decisions.NEGATIVE_TRAIT;
import static fulcrum.game.balanceofpower.Decisions.PASS;
import static fulcrum.game.balanceofpower.Decisions.SPEND;
import static fulcrum.game.balanceofpower.Decisions.TRAIT;

import fulcrum.program.Condition;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.strategy.Taken;
import java.util.List;

/** Step 3. Round by round, each character spends Power on one thing, or passes. */
final class Spending extends Phase {
    private final Marker someoneActed;

    Spending(Scene scene) {
        super(scene);
        someoneActed = marker("acted", Flag.NO);
    }

    void play() {
        playRound(true);
        repeatWhile(this::goesOn, () -> {
            scene.round.add(1);
            playRound(false);
        });
    }

    private Condition goesOn() {
        return rule(Settings.SPENDING_ENDS) == Settings.SpendingEnds.FIRST_PASS ? scene.passed.not() : someoneActed;
    }

    /** Whoever holds several goals opens each in the first round, and later acts for the first that they do not pass on. */
    private void playRound(boolean first) {
        say("Round {} of spending.", scene.round);
        scene.passed.clear();
        someoneActed.clear();
        for (Entrant entrant : scene.entrants) {
            Marker acted = marker("acted", Flag.NO);
            Flag hadTurn = Flag.NO;
            for (Seat seat : entrant.seats) {
                Flag hasTurn = hasTurn(seat);
                when(first ? hasTurn : hasTurn.unless(acted), () -> takeTurn(seat, first, acted));
                hadTurn = hadTurn.or(hasTurn);
            }
            someoneActed.set(someoneActed.or(acted));
            when(hadTurn.unless(acted), () -> {
                scene.passed.set();
                say("{} passes.", entrant.persona);
            });
        }
    }

    private Flag hasTurn(Seat seat) {
        return seat.goal.plays().and(sharesTurn(seat) ? seat.goal.firstGm.is(seat) : seat.present);
    }

    private boolean sharesTurn(Seat seat) {
        return seat.persona.isGm() && rule(Settings.TURNS) == Settings.Turns.PER_PLAYER;
    }

    /** A gift does not end the turn, and there is only one for each giver. */
    private void takeTurn(Seat seat, boolean first, Marker acted) {
        Flag gave = act(seat, first, canGive(seat), acted);
        when(gave, () -> {
            give(seat);
            act(seat, first, Flag.NO, acted);
        });
    }

    /** Takes the decision, and does what it says unless that is a gift. Says whether it is. */
    private Flag act(Seat seat, boolean first, Flag canGive, Marker acted) {
        Value dice = seat.persona.agent.mayTake(SPEND, BUY) ? diceOnOffer(seat, first) : Value.ZERO;
        Flag free = first ? dice.is(0) : Flag.YES;
        List<Seat> holders = sharesTurn(seat) ? seat.goal.gmSeats() : List.of(seat);
        Which<Seat> helper = Which.first(holders, other -> other.present.and(other.entrant.canHelp()));
        Which<Seat> victim = victim(seat);
        Taken taken = scene.decide(seat, SPEND)
                .offer(PASS, free)
                .offerUpTo(BUY, dice)
                .offer(
                        TRAIT,
                        free.and(seat.canPay(rule(Settings.TRAIT_COST)))
                                .and(seat.goal.step.below(scene.ladder.top()))
                                .and(helper.exists()))
                .offer(
                        NEGATIVE_TRAIT,
                        free.and(seat.canPay(rule(Settings.NEGATIVE_TRAIT_COST)))
                                .and(victim.exists()))
                .offer(GIFT, canGive)
                .take();
        when(taken.is(BUY), () -> buy(seat, taken.count()));
        when(taken.is(TRAIT), () -> useTrait(seat, helper));
        when(taken.is(NEGATIVE_TRAIT), () -> useNegativeTrait(seat, victim));
        acted.set(acted.or(taken.is(PASS).or(taken.is(GIFT)).not()));
        return taken.is(GIFT);
    }

    /** As many as the cap has room for and Power pays for. The first round leaves a die for each goal still to open. */
    private Value diceOnOffer(Seat seat, boolean first) {
        Value room = seat.goal
                .cap
                .minus(seat.goal.dice)
                .within(0, seat.goal.cap.range().max());
        if (rule(Settings.DIE_COST) == 0) {
            return room;
        }
        Value affordable = seat.persona.power.dividedBy(rule(Settings.DIE_COST));
        List<Seat> seats = seat.entrant.seats;
        List<Seat> unopened = first ? seats.subList(seats.indexOf(seat) + 1, seats.size()) : List.of();
        if (unopened.isEmpty()) {
            return room.min(affordable);
        }
        Value keptBack = Value.sum(unopened, later -> hasTurn(later).count());
        return room.min(affordable.minus(keptBack).max(affordable.min(1)));
    }

    private void buy(Seat seat, Value dice) {
        seat.stake(dice.times(rule(Settings.DIE_COST)));
        seat.goal.dice.add(dice);
        say(
                "{} buys {}: {} now has {}{}.",
                seat,
                dice.counted("die", "dice"),
                poolOf(seat),
                seat.goal.dice,
                seat.goal.die());
    }

    private void useTrait(Seat seat, Which<Seat> helper) {
        seat.stake(Value.of(rule(Settings.TRAIT_COST)));
        helper.play(this, holder -> holder.entrant.useHelpfulTrait());
        seat.goal.step.add(1);
        say("{} uses a Trait: {} now has {}{}.", seat, poolOf(seat), seat.goal.dice, seat.goal.die());
    }

    /** The first opposing member with a Trait to turn against them, if their pool can go down. */
    private Which<Seat> victim(Seat seat) {
        List<Goal> foes = seat.persona.agent.mayTake(SPEND, NEGATIVE_TRAIT) ? seat.goal.opposed() : List.of();
        return Which.firstOfSome(foes, foe -> foe.present)
                .flatMap(foe -> Which.first(
                        foe.seats,
                        other ->
                                other.present.and(other.entrant.canBeHindered()).and(foe.step.above(0))));
    }

    /** The price goes to the victim, not to the pot. */
    private void useNegativeTrait(Seat seat, Which<Seat> chosen) {
        int price = rule(Settings.NEGATIVE_TRAIT_COST);
        seat.persona.power.subtract(price);
        seat.entrant.countSpent(Value.of(price));
        chosen.play(this, victim -> {
            victim.persona.power.add(price);
            victim.entrant.useHinderingTrait();
            victim.goal.step.subtract(1);
            say(
                    "{} pays {} {} Power to turn a Trait against them: their pool now has {}{}.",
                    seat,
                    victim,
                    price,
                    victim.goal.dice,
                    victim.goal.die());
        });
    }

    private Flag canGive(Seat seat) {
        if (!seat.persona.agent.mayTake(SPEND, GIFT)) {
            return Flag.NO;
        }
        return seat.goal.headcount.above(1).and(giftSource(seat).above(0)).unless(seat.entrant.hasGiven);
    }

    private void give(Seat seat) {
        seat.entrant.hasGiven.set();
        if (seat.goal.sharesOnePurse()) {
            give(seat, seat.persona.power, "the GM's pool");
            return;
        }
        List<Seat> companions =
                seat.goal.seats.stream().filter(other -> !other.equals(seat)).toList();
        Which.most(companions, other -> other.present, other -> Value.ZERO.minus(other.persona.power))
                .play(this, poorest -> give(seat, poorest.persona.power, poorest.toString()));
    }

    private void give(Seat seat, Variable purse, String owner) {
        giftSource(seat).subtract(1);
        purse.add(1);
        say("{} gives {} one Power.", seat, owner);
    }

    private Variable giftSource(Seat seat) {
        return rule(Settings.GIFT_FROM) == Settings.GiftFrom.RESERVE ? seat.persona.reserve : seat.persona.power;
    }

    private static String poolOf(Seat seat) {
        return seat.entrant.seats.size() > 1 ? seat.goal.toString() : "the pool";
    }
}
