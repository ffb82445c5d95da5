package fulcrum.game.oneshot;

import fulcrum.game.Actor;
import fulcrum.game.Scenario;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.ListOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Section;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A character as written, with what each kind of roll adds for them. */
record Sheet(
        String name, Map<Stat, Integer> stats, List<String> specializations, Weapon weapon, int life, int resolve) {
    static final List<String> DEFENCES = List.of("dodging", "cover", "shields");
    static final String TOUGHNESS = "toughness";

    static final Field<List<Name>> SPECIALIZATIONS = Field.of(
            "specializations",
            new ListOf<>(Kind.NAME),
            "a weapon's name, dodging, cover, shields, toughness, or any skill that a check names");
    static final Field<Name> WEAPON = Field.of("weapon", Kind.NAME, "one of the file's weapons; needed for a fight");
    static final Field<Integer> LIFE =
            Field.of("life", Settings.LIFE.kind(), "starting Life").following(Settings.LIFE);
    static final Field<Integer> RESOLVE =
            Field.of("resolve", Settings.RESOLVE.kind(), "starting Resolve").following(Settings.RESOLVE);

    static final List<Field<?>> FIELDS = Stream.<Field<?>>concat(
                    Stat.ALL.stream().map(Stat::field), Stream.of(SPECIALIZATIONS, WEAPON, LIFE, RESOLVE))
            .toList();

    static Sheet of(Actor character, Scenario scenario) {
        Section values = character.values();
        Map<Stat, Integer> stats = new EnumMap<>(Stat.class);
        Stat.ALL.forEach(stat -> stats.put(stat, values.get(stat.field())));
        return new Sheet(
                character.name(),
                stats,
                values.get(SPECIALIZATIONS).stream().map(Name::key).toList(),
                values.find(WEAPON).map(name -> Weapon.named(name, scenario)).orElse(Weapon.NONE),
                values.find(LIFE).orElse(scenario.rules().get(Settings.LIFE)),
                values.find(RESOLVE).orElse(scenario.rules().get(Settings.RESOLVE)));
    }

    int stat(Stat stat) {
        return stats.getOrDefault(stat, Stat.HUMAN_AVERAGE);
    }

    int attack(Section rules) {
        return stat(weapon.attack()) + weapon.modifier() + bonus(weapon.skills(), rules.get(Settings.COMBAT_BONUS));
    }

    int defence(Stat stat, Section rules) {
        return stat(stat) + bonus(DEFENCES, rules.get(Settings.COMBAT_BONUS));
    }

    int toughness(Section rules) {
        return stat(Stat.STRENGTH) + bonus(List.of(TOUGHNESS), rules.get(Settings.TOUGHNESS_BONUS));
    }

    /** Specializations never stack. */
    int bonus(List<String> helpful, int bonus) {
        return Collections.disjoint(helpful, specializations) ? 0 : bonus;
    }
}
