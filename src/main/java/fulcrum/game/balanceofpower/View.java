package fulcrum.game.balanceofpower;

import fulcrum.program.Amount;
import fulcrum.program.Value;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Reading;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The conflict as a character sees it when deciding.
 *
 * @param foe whom {@code foe.} reads
 * @param wounds a character's Wounds, with any that this conflict has given so far
 * @param successes those still unspent
 */
record View(Scene scene, Seat self, Supplier<Which<Seat>> foe, Function<Seat, Amount> wounds, Amount successes)
        implements Function<String, Quantity> {
    /** Of each side's dice and step, then the lead in Convictions. */
    private record Odds(Ladder ladder, long bonus) implements ToDoubleFunction<long[]> {
        @Override
        public double applyAsDouble(long[] at) {
            return Ladder.odds(ladder.pool(at[0], at[1]), ladder.pool(at[2], at[3]), at[4] * bonus);
        }
    }

    private static final String FOE = "foe.";
    private static final List<Reading> OF_EITHER_SIDE = List.of(
            new Reading("power", "Power"),
            new Reading("reserve", "Reserve"),
            new Reading("wounds", "Wounds on all Attributes, this conflict's included"),
            new Reading("threshold", "the threshold of the rank"),
            new Reading("traits", "unused Traits that apply and can help"),
            new Reading("dice", "the side's dice"),
            new Reading("cap", "the most dice that the side may have"),
            new Reading("die", "the number of faces on the side's dice"),
            new Reading("convictions", "the side's Convictions that apply"),
            new Reading("pot", "the Power in the side's pot"));

    static final List<Reading> READINGS = Stream.of(
                    OF_EITHER_SIDE.stream(),
                    OF_EITHER_SIDE.stream().map(own -> new Reading(FOE + own.name(), "the same, for the foe")),
                    Stream.of(
                            new Reading("round", "the round of spending, from 1"),
                            new Reading(
                                    "odds", true, "the chance to score more than the foe, were the dice rolled now"),
                            new Reading("passed", "1 if anyone has passed in this round"),
                            new Reading("conflicts-left", "conflicts after this one in the session")))
            .flatMap(readings -> readings)
            .toList();
    static final List<Reading> WHILE_SETTLING = Stream.concat(
                    READINGS.stream(), Stream.of(new Reading("successes", "successes still unspent")))
            .toList();

    /** Outside settling, the foe is the opposing leader. */
    static View of(Scene scene, Seat self) {
        return new View(
                scene,
                self,
                () -> self.goal.foe().flatMap(goal -> goal.leader),
                seat -> seat.persona.wounds(),
                Value.ZERO);
    }

    @Override
    public Quantity apply(String name) {
        if (name.equals("odds")) {
            return odds(self.goal, foe.get());
        }
        return Quantity.of(
                switch (name) {
                    case "round" -> scene.round;
                    case "passed" -> scene.passed.count();
                    case "conflicts-left" -> scene.trial.conflictsLeft();
                    case "successes" -> successes;
                    default ->
                        name.startsWith(FOE)
                                ? foe.get().value(seat -> read(seat, name.substring(FOE.length())))
                                : read(self, name);
                });
    }

    private Amount read(Seat seat, String name) {
        return switch (name) {
            case "power" -> seat.persona.power;
            case "reserve" -> seat.persona.reserve;
            case "wounds" -> wounds.apply(seat);
            case "threshold" ->
                Value.of(Sheet.threshold(
                        seat.persona.actor, scene.trial.scenario().rules()));
            case "traits" -> seat.entrant.helpfulTraits();
            case "dice" -> seat.goal.dice;
            case "cap" -> seat.goal.cap;
            case "die" -> scene.ladder.faces(scene, seat.goal.rung());
            case "convictions" -> seat.goal.convictions;
            case "pot" -> seat.goal.pot();
            default -> throw new IllegalArgumentException(name);
        };
    }

    private Quantity odds(Goal own, Which<Seat> other) {
        List<Amount> pools = List.of(
                own.dice,
                own.rung(),
                other.value(seat -> seat.goal.dice),
                other.value(seat -> seat.goal.rung()),
                own.convictions.minus(other.value(seat -> seat.goal.convictions)));
        return Quantity.derived(pools, new Odds(scene.ladder, scene.rule(Settings.CONVICTION_BONUS)));
    }
}
