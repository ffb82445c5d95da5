package fulcrum.game.balanceofpower;

import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Phrase;
import fulcrum.program.Range;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A side of a conflict, with its pool of dice and its pot. */
final class Goal {
    final int position;
    final List<Seat> seats;
    /** Whether anyone who holds it is still in the story. */
    final Flag present;

    final Which<Seat> leader;
    /** The GM character who plays the turn that they all share. */
    final Which<Seat> firstGm;

    final Value headcount;
    final Value cap;
    final Value convictions;
    final Variable dice;
    /** On the ladder, from 0. It is below 0 while steps are owed. */
    final Variable step;

    final Variable score;
    final Marker won;
    final Marker tied;
    private final Scene scene;
    private @Nullable List<Goal> opposed;

    Goal(Scene scene, int position, List<Entrant> members) {
        this.scene = scene;
        this.position = position;
        seats = members.stream()
                .map(member -> new Seat(scene, this, member, members.size() == 1))
                .toList();
        present = Flag.any(members, member -> member.present);
        leader = Which.firstOfSome(seats, seat -> seat.present);
        firstGm = Which.first(gmSeats(), seat -> seat.present);
        headcount = sum(seat -> Value.ONE);
        cap = sum(this::addsToCap)
                .within(0, scene.bounds.dice(scene.conflict.sides().get(position)));
        convictions = counted(Settings.GROUP_CONVICTIONS, seat -> seat.entrant.convictions);
        dice = scene.variable("dice", 0, 0, cap.range().max());

        Value wounded = leader.value(this::startingStep)
                .minus(counted(Settings.GROUP_WOUNDS, seat -> governing(seat, Persona.Attribute::wounds)));
        Value start = scene.rule(Settings.WOUNDS_BELOW_FLOOR) == Settings.BelowFloor.OWED ? wounded : wounded.max(0);
        step = scene.variable("step", start, Math.min(0, start.range().min()), scene.ladder.top());
        long mostScore = cap.range().max() * scene.ladder.best()
                + convictions.range().max() * scene.rule(Settings.CONVICTION_BONUS);
        score = scene.variable("score", 0, 0, mostScore);
        won = scene.marker("won", Flag.NO);
        tied = scene.marker("tied", Flag.NO);
    }

    /** What a follower with this Attribute adds to the cap. */
    static long share(long attribute, BigDecimal share) {
        return share.multiply(BigDecimal.valueOf(attribute))
                .setScale(0, RoundingMode.CEILING)
                .longValue();
    }

    List<Seat> gmSeats() {
        return seats.stream().filter(seat -> seat.persona.isGm()).toList();
    }

    boolean sharesOnePurse() {
        return seats.size() == 1 || gmSeats().size() == seats.size();
    }

    List<Goal> opposed() {
        if (opposed == null) {
            opposed = IntStream.range(0, scene.conflict.sides().size())
                    .filter(other -> Stakes.oppose(scene.conflict, position, other))
                    .mapToObj(scene.goals::get)
                    .toList();
        }
        return opposed;
    }

    /** Whether it is there, and so is a goal that opposes it. */
    Flag isContested() {
        return present.and(Flag.any(opposed(), other -> other.present));
    }

    /** Whether it takes part, given that some goal does. */
    Flag plays() {
        return scene.isTwoSided() ? Flag.YES : isContested();
    }

    /** The goal that it spends against: the first that opposes it and is there. */
    Which<Goal> foe() {
        return Which.firstOfSome(opposed(), other -> other.present);
    }

    /** Before any spending, only Wounds can have moved the pool. */
    void sayIfWounded() {
        scene.when(
                plays().and(rung().below(leader.value(this::startingStep))),
                () -> scene.say("Wounds shrink the dice of {} to {}.", this, die()));
    }

    /** The step whose die it rolls. */
    Value rung() {
        return step.max(0);
    }

    Phrase die() {
        return rung().naming(scene.ladder.names());
    }

    Value pot() {
        return Value.sum(seats, seat -> seat.staked).within(0, scene.bounds.pot(scene.conflict, position));
    }

    private Value addsToCap(Seat seat) {
        Value attribute = governing(seat, Persona.Attribute::value);
        Flag leads = leader.is(seat);
        if (leads.isCertain() || seat.equals(seats.get(0))) {
            return attribute;
        }
        BigDecimal share = scene.rule(Settings.GROUP_SHARE);
        Range shares = new Range(
                share(attribute.range().min(), share), share(attribute.range().max(), share));
        return leads.then(attribute, scene.lookup(List.of(attribute), shares, value -> share(value[0], share)));
    }

    private Value startingStep(Seat seat) {
        Die die = seat.persona.actor.values().find(Sheet.START_DIE).orElse(scene.rule(Settings.START_DIE));
        return Value.of(die.stepOn(scene.rule(Settings.LADDER)));
    }

    private Value governing(Seat seat, Function<Persona.Attribute, Variable> part) {
        return scene.governing.value(key -> part.apply(seat.persona.attribute(key)));
    }

    private Value counted(Field<Settings.Whose> ruling, Function<Seat, Value> amount) {
        return scene.rule(ruling) == Settings.Whose.LEADER ? leader.value(amount) : sum(amount);
    }

    private Value sum(Function<Seat, Value> amount) {
        return Value.sum(seats, seat -> seat.present.then(amount.apply(seat), Value.ZERO));
    }

    @Override
    public String toString() {
        return Stakes.label(scene.conflict, position);
    }
}
