package fulcrum.game.oneshot;

import fulcrum.program.Amount;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import java.util.List;
import java.util.Locale;

/** Who faces whom in a conflict, and what they can see when they decide. */
record Scene(List<List<Fighter>> sides) {
    static Value standing(List<Fighter> fighters) {
        return Value.sum(
                fighters.stream().map(fighter -> fighter.isStanding().count()).toList());
    }

    static Flag anyStanding(List<Fighter> fighters) {
        return Flag.any(fighters.stream().map(Fighter::isStanding).toList());
    }

    Value sidesStanding() {
        return Value.sum(sides.stream().map(side -> anyStanding(side).count()).toList());
    }

    /** In the order listed. */
    List<Fighter> foesOf(Fighter fighter) {
        return sides.stream()
                .filter(side -> !side.contains(fighter))
                .flatMap(List::stream)
                .toList();
    }

    /** One of a character's own readings. */
    Amount reading(Fighter fighter, String name) {
        return switch (name) {
            case "life" -> fighter.life();
            case "damage" -> fighter.damage();
            case "resolve" -> fighter.resolve();
            case "foes" -> standing(foesOf(fighter));
            case "allies" ->
                standing(sides.stream()
                        .filter(side -> side.contains(fighter))
                        .flatMap(List::stream)
                        .filter(ally -> !ally.equals(fighter))
                        .toList());
            default -> Value.of(fighter.sheet().stat(Stat.valueOf(name.toUpperCase(Locale.ROOT))));
        };
    }
}
