package fulcrum.game.oneshot;

import fulcrum.scenario.Field;
import fulcrum.scenario.Form;
import fulcrum.scenario.Kind;
import fulcrum.scenario.Name;
import fulcrum.scenario.Section;
import java.util.List;
import java.util.stream.Stream;

/** How a file writes a check. */
final class Check {
    static final Field<Name> WHO =
            Field.of("who", Kind.NAME, "the character who rolls").required();
    static final Field<Stat> STAT =
            Field.of("stat", Kind.oneOf(Stat.class), "the stat that is added").required();
    static final Field<Name> SPECIALIZATION =
            Field.of("specialization", Kind.NAME, "adds bonus.skill, for a character who has it");
    static final Field<Integer> MODIFIER = Field.whole("modifier", 0, -100, 100, "added to the total");
    static final Field<Integer> TARGET = Field.of("target", new Kind.Whole(-1000, 1000), "the total to reach");
    static final Field<Section> AGAINST = Field.of(
            "against",
            new Form("opponent's value", List.of(WHO, STAT, SPECIALIZATION, MODIFIER)),
            "who opposes it, in place of a target");
    static final Field<Section> CHECK = Field.of(
            "check",
            new Form("check value", List.of(WHO, STAT, TARGET, AGAINST, SPECIALIZATION, MODIFIER)),
            "one roll, in place of a fight between sides");

    private Check() {}

    /** The check itself, then whoever opposes it. */
    static List<Section> parties(Section check) {
        return Stream.concat(Stream.of(check), check.find(AGAINST).stream()).toList();
    }

    static int bonus(Section party, Sheet sheet, Section rules) {
        List<String> helpful =
                party.find(SPECIALIZATION).map(Name::key).stream().toList();
        return sheet.stat(party.get(STAT))
                + party.get(MODIFIER)
                + sheet.bonus(helpful, rules.get(Settings.SKILL_BONUS));
    }
}
