package fulcrum.game.oneshot;

import fulcrum.program.Flag;
import fulcrum.program.Value;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Who faces whom in a conflict, and what they can see when they decide. */
record Scene(List<List<Fighter>> sides) {
    static Value standing(List<Fighter> fighters) {
        return Value.sum(fighters, fighter -> fighter.isStanding().count());
    }

    static Flag anyStanding(List<Fighter> fighters) {
        return Flag.any(fighters, Fighter::isStanding);
    }

    Value sidesStanding() {
        return Value.sum(sides, side -> anyStanding(side).count());
    }

    /** In the order listed. */
    List<Fighter> foesOf(Fighter fighter) {
        return sides.stream()
                .filter(side -> !side.contains(fighter))
                .flatMap(List::stream)
                .toList();
    }

    /** One of a standing character's own readings. */
    Value reading(Party party, String name) {
        return switch (name) {
            case "life" -> party.read(Fighter::life);
            case "damage" -> party.read(Fighter::damage);
            case "resolve" -> party.read(Fighter::resolve);
            case "allies" -> standingWith(party).minus(1).max(0);
            case "foes" ->
                Value.sum(sides, Scene::standing).minus(standingWith(party)).max(0);
            default -> party.written(sheet -> sheet.stat(Stat.valueOf(name.toUpperCase(Locale.ROOT))));
        };
    }

    private Value standingWith(Party party) {
        IdentityHashMap<Fighter, Value> ownSide = new IdentityHashMap<>();
        for (List<Fighter> side : sides) {
            Value standing = standing(side);
            side.forEach(member -> ownSide.put(member, standing));
        }
        return party.read(fighter -> Objects.requireNonNull(ownSide.get(fighter)));
    }
}
