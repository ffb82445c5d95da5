package fulcrum.game.oneshot;

import fulcrum.dice.Distribution;
import fulcrum.program.Rules;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The order of turns, which is fixed when a fight starts. */
record Initiative(Script script, Settings.Order order, Scene scene) implements Rules {
    /** Up to this many sides, the fight is written out for each order, so that no trial waits on another's turns. */
    private static final int MOST_SIDES_WRITTEN_OUT = 3;

    /** Past this many in a row, fighters share one written turn, so that a mob's rules grow no faster than the mob. */
    private static final int MOST_TURNS_WRITTEN_OUT = 8;

    /** Plays one round, giving each fighter their turn. */
    interface Round {
        void play(Consumer<Party> turn);
    }

    void roll(Consumer<Round> fight) {
        List<List<List<Fighter>>> tiers = tiers();
        boolean open = order != Settings.Order.LISTED
                && tiers.stream()
                        .anyMatch(tier ->
                                tier.stream().filter(side -> !side.isEmpty()).count() > 1);
        place(
                List.of(Value.ZERO),
                open,
                places -> fight.accept(turn -> tiers.forEach(tier -> play(tier, places, turn))));
    }

    /** Those who are equally quick, fastest first, side by side. */
    private List<List<List<Fighter>>> tiers() {
        if (order != Settings.Order.SPEED) {
            return List.of(scene.sides());
        }
        return scene.sides().stream()
                .flatMap(List::stream)
                .map(Initiative::speed)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .map(speed -> scene.sides().stream()
                        .map(side -> side.stream()
                                .filter(fighter -> speed(fighter) == speed)
                                .toList())
                        .toList())
                .toList();
    }

    /** Shuffles the sides, by slipping each in turn among those before it. */
    private void place(List<Value> places, boolean atRandom, Consumer<List<Value>> placed) {
        int next = places.size();
        if (next == scene.sides().size()) {
            placed.accept(places);
            return;
        }
        Consumer<Value> slipIn = place -> place(
                Stream.concat(
                                places.stream()
                                        .map(other -> other.plus(
                                                        other.atLeast(place).count())
                                                .within(0, next)),
                                Stream.of(place))
                        .toList(),
                atRandom,
                placed);
        Value drawn = atRandom ? roll(Distribution.die(next + 1)).minus(1) : Value.of(next);
        if (scene.sides().size() > MOST_SIDES_WRITTEN_OUT) {
            slipIn.accept(drawn);
        } else {
            IntStream.rangeClosed(0, next)
                    .forEach(place -> when(drawn.is(place), () -> slipIn.accept(Value.of(place))));
        }
    }

    private void play(List<List<Fighter>> tier, List<Value> places, Consumer<Party> turn) {
        Consumer<Value> atPlace = place -> {
            for (int side = 0; side < tier.size(); side++) {
                List<Fighter> members = tier.get(side);
                when(places.get(side).is(place), () -> inTurn(members, turn));
            }
        };
        if (places.stream().allMatch(Value::isConstant)) {
            IntStream.range(0, tier.size()).mapToObj(Value::of).forEach(atPlace);
        } else {
            repeat(tier.size(), atPlace);
        }
    }

    private void inTurn(List<Fighter> members, Consumer<Party> turn) {
        if (members.size() > MOST_TURNS_WRITTEN_OUT) {
            repeat(members.size(), position -> turn.accept(new Party(script, members, position)));
        } else {
            members.forEach(fighter -> turn.accept(Party.of(script, fighter)));
        }
    }

    private static int speed(Fighter fighter) {
        return fighter.sheet().stat(Stat.SPEED);
    }
}
