package fulcrum.game.balanceofpower;

import static fulcrum.game.balanceofpower.Decisions.NEGATE;
import static fulcrum.game.balanceofpower.Decisions.RESERVE;
import static fulcrum.game.balanceofpower.Decisions.SETTLE;
import static fulcrum.game.balanceofpower.Decisions.WOUND;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Phrase;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.strategy.Action;
import fulcrum.strategy.Menu;
import fulcrum.strategy.Taken;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Step 6. The winner spends its successes, then the loser; last, Reserve can offset Wounds. */
final class Settling extends Phase {
    private final Verdict verdict;
    private final List<Injuries> injuries;
    private final List<Variable> reserveBought;

    Settling(Scene scene, Verdict verdict) {
        super(scene);
        this.verdict = verdict;
        injuries = scene.goals.stream().map(goal -> new Injuries(scene, goal)).toList();
        reserveBought = scene.goals.stream()
                .map(goal -> variable("bought", 0, 0, goal.score.range().max()))
                .toList();
    }

    void play() {
        // Winners go in the order listed and losers in reverse, so the last goal's turn is written only once.
        int last = scene.goals.size() - 1;
        for (int turn = 0; turn <= 2 * last; turn++) {
            Goal goal = scene.goals.get(Math.min(turn, 2 * last - turn));
            Flag spends = turn < last ? verdict.won(goal) : turn > last ? verdict.lost(goal) : verdict.settles(goal);
            asLeader(goal, spends, this::spendSuccesses);
        }
        scene.goals.forEach(goal -> asLeader(goal, verdict.won(goal), this::offsetWounds));
        if (healsAtAnyTime()) {
            scene.goals.forEach(goal -> asLeader(goal, verdict.lost(goal), this::offsetWounds));
        }
        scene.goals.forEach(goal -> goal.seats.forEach(this::keepWounds));
    }

    private void asLeader(Goal goal, Flag condition, Consumer<Seat> turn) {
        when(condition, () -> goal.leader.play(this, turn));
    }

    /** Only a loser has Wounds to negate by now. If even Reserve is too dear, the rest are lost. */
    private void spendSuccesses(Seat leader) {
        Goal goal = leader.goal;
        long most = goal.score.range().max();
        Variable received = injuries(goal).count;
        Variable successes = variable("successes", goal.score, 0, most);
        repeatWhile(() -> successes.above(0), () -> {
            Value left = successes.within(1, most);
            Taken taken = decide(leader, left)
                    .offer(RESERVE, left.atLeast(rule(Settings.RESERVE_COST)))
                    .offer(Action.STOP, left.below(rule(Settings.RESERVE_COST)))
                    .offer(
                            NEGATE,
                            left.atLeast(rule(Settings.NEGATE_COST))
                                    .and(verdict.lost(goal))
                                    .and(received.above(0)))
                    .offer(WOUND, left.atLeast(rule(Settings.WOUND_COST)))
                    .take();
            when(taken.is(WOUND), () -> verdict.rival(goal).play(this, rival -> wound(leader, rival)));
            when(taken.is(NEGATE), () -> {
                received.subtract(1);
                say("{} negates {}.", leader, woundJustRemoved(leader));
            });
            when(taken.is(RESERVE), () -> {
                leader.persona.reserve.add(1);
                reserveBought.get(goal.position).add(1);
                say("{} gains one Reserve.", leader);
            });
            successes.subtract(taken.is(Action.STOP).then(left, price(taken)));
        });
    }

    private Value price(Taken taken) {
        Value other = taken.is(NEGATE).then(rule(Settings.NEGATE_COST), rule(Settings.RESERVE_COST));
        return taken.is(WOUND).then(Value.of(rule(Settings.WOUND_COST)), other);
    }

    private void wound(Seat leader, Goal rival) {
        List<String> names = rival.seats.stream().map(Seat::toString).toList();
        say("{} wounds {}.", leader, nextVictim(rival).naming(names));
        injuries(rival).count.add(1);
    }

    /** A Group's latest Wound goes first, and that need not be the leader's. */
    private Phrase woundJustRemoved(Seat leader) {
        List<Seat> seats = leader.goal.seats;
        return nextVictim(leader.goal)
                .naming(seats.stream()
                        .map(seat -> seats.size() == 1 ? "a Wound" : "a Wound on " + seat)
                        .toList());
    }

    /** Their position among the goal's seats. */
    private Value nextVictim(Goal goal) {
        return injuries(goal).nextVictim().value(seat -> Value.of(goal.seats.indexOf(seat)));
    }

    /** The last pass reads only the {@code negate} lines, and pays with the Reserve just bought. */
    private void offsetWounds(Seat leader) {
        if (!leader.persona.agent.mayTake(SETTLE, NEGATE)) {
            return;
        }
        int price = rule(Settings.HEAL_COST);
        Variable received = injuries(leader.goal).count;
        Variable funds = healsAtAnyTime() ? leader.persona.reserve : reserveBought.get(leader.goal.position);
        Marker goesOn = marker("offsets", Flag.YES);
        repeatWhile(() -> goesOn.and(received.above(0)).and(funds.atLeast(price)), () -> {
            goesOn.set(decide(leader, Value.ZERO)
                    .offer(Action.STOP)
                    .offer(NEGATE)
                    .take()
                    .is(NEGATE));
            when(goesOn, () -> {
                received.subtract(1);
                leader.persona.reserve.subtract(price);
                if (!healsAtAnyTime()) {
                    funds.subtract(price);
                }
                say("{} offsets {} with {} Reserve.", leader, woundJustRemoved(leader), price);
            });
        });
    }

    private void keepWounds(Seat seat) {
        Value received = injuries(seat.goal).receivedBy(seat);
        scene.governing.play(this, key -> seat.persona.attribute(key).wounds().add(received));
        when(
                received.above(0),
                () -> say("{} now has {}.", seat, seat.persona.wounds().counted("Wound", "Wounds")));
    }

    /** Here the foe is whoever would take the next Wound. */
    private Menu decide(Seat leader, Value successes) {
        Supplier<Which<Seat>> foe = () ->
                verdict.rival(leader.goal).flatMap(rival -> injuries(rival).nextVictim());
        return leader.persona.agent.decide(SETTLE, new View(scene, leader, foe, this::woundsSoFar, successes));
    }

    private Value woundsSoFar(Seat seat) {
        return seat.persona
                .wounds()
                .plus(Value.sum(seat.entrant.seats, held -> injuries(held.goal).receivedBy(held)));
    }

    private Injuries injuries(Goal goal) {
        return injuries.get(goal.position);
    }

    private boolean healsAtAnyTime() {
        return rule(Settings.HEAL) == Settings.Heal.ANY_TIME;
    }
}
