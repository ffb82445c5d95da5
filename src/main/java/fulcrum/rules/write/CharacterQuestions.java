package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Creation;
import fulcrum.game.Harm;
import fulcrum.game.Scenario;
import fulcrum.language.Hook;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Group;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Mapping;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Location;
import fulcrum.scenario.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a rules file's {@code audit:} and {@code creation:} say of one character. */
public final class CharacterQuestions {
    private final Inspection inspection;
    private final Writer writer;
    private final Symbolic me;

    public CharacterQuestions(Forms forms, Scenario scenario, Actor character) {
        inspection = new Inspection(forms, scenario);
        writer = inspection.writer();
        me = OneOf.of(writer.cast.atomOf(character));
    }

    /** Unless it would keep the character out of the first conflict. */
    public Optional<Harm> harm() {
        return writer.book
                .word(Hook.HARM)
                .flatMap(words -> inspection.during(writer.scenario.conflicts().get(0), () -> {
                    Map<String, String> values = typed(inspection.changes(Hook.HARMED, List.of(me)));
                    int toRemoval = whole(answer(Hook.HARMS_TO_REMOVE));
                    return Optional.of(new Harm(words.text(), values, toRemoval))
                            .filter(unused -> values.size() < toRemoval);
                }));
    }

    public Optional<Creation> creation() {
        if (writer.book.hook(Hook.STATS).isEmpty()) {
            return Optional.empty();
        }
        if (!(answer(Hook.STATS) instanceof Group group)) {
            throw writer.out.error("`stats` is a group of the character's fields, such as `me.stats`.");
        }
        if (!(answer(Hook.RANGE) instanceof Symbolic.Span range)) {
            throw writer.out.error("`range` is the lowest and the highest stat, such as `1..6`.");
        }
        List<Creation.Stat> stats = writer.members.names(group).entries().stream()
                .map(name -> stat(group, name.value()))
                .toList();
        return Optional.of(new Creation(
                stats,
                whole(answer(Hook.POINTS)),
                whole(Num.of(range.from())),
                whole(Num.of(range.to())),
                typed(inspection.changes(Hook.KIT, List.of(me))),
                choices()));
    }

    private Creation.Stat stat(Group group, Symbolic name) {
        List<Symbolic> arguments = List.of(me, name);
        return new Creation.Stat(
                Spelling.of(name),
                group.key() + "." + Spelling.of(name),
                inspection.answer(Hook.TESTS, arguments).map(this::number).orElse(1.0),
                inspection
                        .answer(Hook.GROWS, arguments)
                        .filter(grows -> Symbolics.holds(writer.out, grows).isCertain())
                        .isPresent());
    }

    private Map<String, List<String>> choices() {
        Map<String, List<String>> choices = new LinkedHashMap<>();
        inspection.answer(Hook.CHOICES, List.of(me)).ifPresent(answer -> {
            if (!(answer instanceof Mapping map)) {
                throw writer.out.error(
                        "`choices` is a map from a field's name to its values, such as `{\"weapon\": weapons}`.");
            }
            for (int i = 0; i < map.keys().size(); i++) {
                choices.put(
                        Spelling.of(map.keys().get(i)),
                        spelt(Sequences.items(writer.out, map.values().get(i))));
            }
        });
        choices.values().removeIf(List::isEmpty);
        return choices;
    }

    /** Also moves to the block, for any mistake to name. */
    private Symbolic answer(Hook hook) {
        Symbolic answer = inspection.answer(hook, List.of(me)).orElse(OneOf.NONE);
        writer.out.at(writer.book.hook(hook).orElseThrow().name().at());
        return answer;
    }

    private int whole(Symbolic value) {
        return (int) Math.round(number(value));
    }

    private double number(Symbolic value) {
        if (!(value instanceof Num number)) {
            throw Symbolics.needs(writer.out, "a number", value);
        }
        return number.quantity()
                .valueAt(number.parts().stream()
                        .mapToLong(part -> part.range().min())
                        .toArray());
    }

    /** As a scenario would write them. */
    private Map<String, String> typed(Map<String, Symbolic> values) {
        Location at = writer.book.start().location();
        Map<String, String> typed = new LinkedHashMap<>();
        values.forEach((key, value) -> typed.put(
                key,
                value instanceof Items items
                        ? new Node.Items(
                                        spelt(items).stream()
                                                .<Node>map(item -> new Node.Text(item, at))
                                                .toList(),
                                        at)
                                .yaml()
                        : Spelling.of(value)));
        return typed;
    }

    private static List<String> spelt(Items items) {
        return items.entries().stream().map(entry -> Spelling.of(entry.value())).toList();
    }
}
