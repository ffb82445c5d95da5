package fulcrum.game.oneshot;

import fulcrum.game.Scenario;
import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Kind;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import java.util.List;
import java.util.stream.Stream;

/**
 * A way to attack.
 *
 * @param skills the specializations that help it
 * @param clip attacks between reloads, or 0 if it never reloads
 */
record Weapon(String name, Stat attack, Stat defence, int power, int modifier, int clip, List<String> skills) {
    enum Type {
        HEAVY(Stat.STRENGTH),
        LIGHT(Stat.SPEED),
        RANGED(Stat.PERCEPTION);

        private final Stat attack;

        Type(Stat attack) {
            this.attack = attack;
        }
    }

    static final Field<Type> TYPE = Field.of(
            "type", Kind.oneOf(Type.class), "heavy attacks with Strength, light with Speed, ranged with Perception");
    static final Field<Stat> ATTACK =
            Field.of("attack", Kind.oneOf(Stat.class), "the attacker's stat").otherwise("that of the type");
    static final Field<Stat> DEFENCE = Field.oneOf("defence", Stat.SPEED, "the defender's stat");
    static final Field<Integer> POWER = Field.of(
                    "power", new Kind.Whole(0, 1000), "the damage of a hit, before the margin")
            .required();
    static final Field<Integer> MODIFIER = Field.whole("modifier", 0, -100, 100, "added to the attacker's total");
    static final Field<Integer> CLIP = Field.of(
                    "clip", new Kind.Whole(1, 10_000), "attacks before a reload, which takes a turn")
            .otherwise("it never reloads");
    static final Field<Name> SPECIALIZATION =
            Field.of("specialization", Kind.NAME, "a specialization that helps it, besides one of its own name");

    static final Field<Named<Section>> ARMOURY = Field.of(
            "weapons",
            new MapOf<>(
                    new Form("weapon value", List.of(TYPE, ATTACK, DEFENCE, POWER, MODIFIER, CLIP, SPECIALIZATION))),
            "the weapons that characters can carry");

    /** For those who never fight. */
    static final Weapon NONE = plain(0);

    static Weapon plain(int power) {
        return new Weapon("bare hands", Stat.PERCEPTION, Stat.SPEED, power, 0, 0, List.of());
    }

    static Weapon named(Name name, Scenario scenario) {
        Section weapon = scenario.get(ARMOURY).find(name.key()).orElseThrow();
        return new Weapon(
                name.text(),
                weapon.find(ATTACK).orElseGet(() -> weapon.get(TYPE).attack),
                weapon.get(DEFENCE),
                weapon.get(POWER),
                weapon.get(MODIFIER),
                weapon.find(CLIP).orElse(0),
                Stream.concat(Stream.of(name), weapon.find(SPECIALIZATION).stream())
                        .map(Name::key)
                        .toList());
    }
}
