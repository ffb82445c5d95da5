package fulcrum.game.balanceofpower;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Harm;
import fulcrum.scenario.Field;
import fulcrum.scenario.Kind;
import fulcrum.scenario.MapOf;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.scenario.Section;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a file says of a character. */
final class Sheet {
    enum Rank {
        FEATURE,
        NAMED,
        EXTRA;

        Field<Integer> threshold() {
            return switch (this) {
                case FEATURE -> Settings.FEATURE_THRESHOLD;
                case NAMED -> Settings.NAMED_THRESHOLD;
                case EXTRA -> Settings.EXTRA_THRESHOLD;
            };
        }
    }

    private static final Kind<Integer> POINTS = new Kind.Whole(0, 100_000);

    static final Field<Boolean> GM =
            Field.yesNo("gm", false, "whether the GM plays it, from the GM's one pool of Power");
    static final Field<Rank> RANK = Field.oneOf("rank", Rank.FEATURE, "sets how many Wounds remove it");
    static final Field<Named<Integer>> ATTRIBUTES = Field.of(
            "attributes",
            new MapOf<>(new Kind.Whole(0, Settings.MOST_ATTRIBUTE)),
            "the most dice in a conflict that each governs");
    static final Field<Integer> POSITIVE = Field.whole("traits.positive", 0, 0, 100, "Traits that can only help");
    static final Field<Integer> NEGATIVE = Field.whole("traits.negative", 0, 0, 100, "Traits that can only hurt");
    static final Field<Integer> EITHER = Field.whole("traits.either", 0, 0, 100, "Traits that can help or hurt");
    static final Field<Integer> CONVICTIONS = Field.whole("convictions", 0, 0, 100, "each scores automatic successes");
    static final Field<Integer> POWER =
            Field.of("power", POINTS, "Power at the start of each session").otherwise("the sum of the Attributes");
    static final Field<Integer> RESERVE =
            Field.of("reserve", POINTS, "Reserve at the start").byDefault("0");
    static final Field<Die> START_DIE = Field.of("start-die", Die.KIND, "the step at which a pool that it leads starts")
            .following(Settings.START_DIE);
    static final Field<Named<Integer>> WOUNDS = Field.of(
                    "wounds", new MapOf<>(new Kind.Whole(0, 1_000)), "Wounds at the start, by Attribute")
            .zeroForEach(ATTRIBUTES);

    static final List<Field<?>> ALL =
            List.of(GM, RANK, ATTRIBUTES, POSITIVE, NEGATIVE, EITHER, CONVICTIONS, POWER, RESERVE, START_DIE, WOUNDS);

    static final Field<Integer> GM_POWER = Field.of("gm-power", POINTS, "the GM's Power at the start of each session")
            .otherwise("the sum of the remaining players' Power");

    private Sheet() {}

    static int total(Named<Integer> amounts) {
        return amounts.items().stream().mapToInt(Named.Item::value).sum();
    }

    static int threshold(Actor character, Section rules) {
        return rules.get(character.get(RANK).threshold());
    }

    /** One more Wound on whichever Attribute governs the conflict, unless that would keep the character out of it. */
    static Optional<Harm> oneWound(Actor character, Conflict conflict, Section rules) {
        Named<Integer> wounds = character.get(WOUNDS);
        Map<String, String> values = new LinkedHashMap<>();
        for (Name attribute : conflict.get(Stakes.ATTRIBUTE)) {
            values.put(
                    WOUNDS.name() + "." + attribute.text(),
                    Integer.toString(wounds.find(attribute.key()).orElse(0) + 1));
        }
        int left = removedAt(character, rules) - total(wounds);
        return values.size() < left ? Optional.of(new Harm("one Wound", values, left)) : Optional.empty();
    }

    /** The fewest Wounds that remove the character. */
    static int removedAt(Actor character, Section rules) {
        return threshold(character, rules) + (rules.get(Settings.REMOVAL) == Settings.Removal.OVER_THRESHOLD ? 1 : 0);
    }
}
