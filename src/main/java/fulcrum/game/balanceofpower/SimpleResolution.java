package fulcrum.game.balanceofpower;

import static fulcrum.game.balanceofpower.Decisions.ACCEPT;
import static fulcrum.game.balanceofpower.Decisions.ALLOW;
import static fulcrum.game.balanceofpower.Decisions.BLOCK;
import static fulcrum.game.balanceofpower.Decisions.ESCALATE;
import static fulcrum.game.balanceofpower.Decisions.TRAIT;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Value;
import fulcrum.scenario.Field;
import fulcrum.strategy.Taken;
import java.util.List;

/** A stake, perhaps a block, perhaps a Trait, and no dice. The loser takes the pot. */
final class SimpleResolution extends Phase {
    private final Seat player;
    private final Seat gm;
    private final Marker escalated;

    SimpleResolution(Scene scene) {
        super(scene);
        player = scene.goals.get(0).seats.get(0);
        gm = scene.goals.get(1).seats.get(0);
        escalated = marker("escalated", Flag.NO);
    }

    /** Plays it, and says whether the full conflict must follow. */
    Flag escalates() {
        when(player.canPay(rule(Settings.STAKE_COST)), this::stake, () -> {
            gm.goal.won.set();
            say("{} has no Power to stake, and loses.", player);
        });
        return escalated.now();
    }

    private void stake() {
        pay(player, Settings.STAKE_COST, "{} stakes {} Power.");
        Taken answer = scene.decide(gm, Decisions.ON_STAKE)
                .offer(ALLOW)
                .offer(BLOCK, gm.canPay(rule(Settings.BLOCK_COST)))
                .offer(ESCALATE)
                .take();
        when(answer.is(ALLOW), () -> end(player, gm));
        when(answer.is(BLOCK), this::block);
        when(answer.is(ESCALATE), () -> escalate(gm));
    }

    private void block() {
        pay(gm, Settings.BLOCK_COST, "{} blocks, for {} Power.");
        Taken answer = scene.decide(player, Decisions.ON_BLOCK)
                .offer(ACCEPT)
                .offer(TRAIT, player.entrant.canHelp().and(player.canPay(rule(Settings.TRAIT_COST))))
                .offer(ESCALATE)
                .take();
        when(answer.is(ACCEPT), () -> end(gm, player));
        when(answer.is(TRAIT), () -> {
            pay(player, Settings.TRAIT_COST, "{} uses a Trait, for {} Power.");
            end(player, gm);
        });
        when(answer.is(ESCALATE), () -> escalate(player));
    }

    private void pay(Seat seat, Field<Integer> price, String story) {
        seat.stake(Value.of(rule(price)));
        say(story, seat, rule(price));
    }

    private void end(Seat winner, Seat loser) {
        Value pot = player.staked.plus(gm.staked);
        winner.goal.won.set();
        loser.persona.power.add(pot);
        say("{} wins, and {} takes the pot of {} Power.", winner, loser, pot);
    }

    private void escalate(Seat caller) {
        for (Seat seat : List.of(player, gm)) {
            seat.takeBackStake();
            seat.entrant.countSpent(seat.staked);
            seat.staked.set(0);
        }
        escalated.set();
        say("{} calls for the full conflict, and the pot is returned.", caller);
    }
}
