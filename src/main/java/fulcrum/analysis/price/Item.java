package fulcrum.analysis.price;

import fulcrum.analysis.variant.Steps;
import fulcrum.analysis.variant.Variant;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Actor;
import fulcrum.game.Contender;
import fulcrum.game.Scenario;
import fulcrum.game.Substitution;
import fulcrum.input.Refusal;
import fulcrum.scenario.Change;
import fulcrum.scenario.Name;
import fulcrum.scenario.Numerals;
import fulcrum.scenario.Slot;
import fulcrum.scenario.Words;
import fulcrum.spreadsheet.Roster;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * One change to be priced.
 *
 * @param label as results call it: "hero.weapon=axe"
 * @param row the name that a sheet would list it under: "axe"
 */
public record Item(String label, String row, Supplier<Scenario> changed) {
    /** Reads {@code PATH=VALUE}, or several with commas between. */
    public static Item with(Scenario scenario, String typed) {
        Variant variant = Variant.parse(scenario, typed);
        return new Item(
                variant.label(), variant.changes().get(0).value().shown(), () -> scenario.with(variant.changes()));
    }

    /** Reads {@code PATH} or {@code PATH=VALUES}; or a character or a team, perhaps with who is to take its place. */
    public static List<Item> vary(Scenario scenario, String typed) {
        int equals = typed.indexOf('=', 1);
        String name = (equals < 0 ? typed : typed.substring(0, equals)).strip();
        Optional<String> place = scenario.team(name)
                .map(team -> team.name().text())
                .or(() -> Contender.character(scenario, name).map(Contender::name));
        if (place.isPresent()) {
            if (Collections.disjoint(scenario.named(name), scenario.cast())) {
                throw new Refusal(Words.quoted(name) + " is in no conflict, so it has no place for others to take.");
            }
            Substitution substitution = new Substitution(scenario, place.get());
            return (equals < 0
                            ? usualContenders(scenario, name)
                            : Contender.parse(scenario, typed.substring(equals + 1)))
                    .stream()
                            .map(other ->
                                    new Item(name + "=" + other.name(), other.name(), () -> substitution.with(other)))
                            .toList();
        }
        Variation variation = Variation.parse(scenario, typed);
        return IntStream.range(0, variation.size())
                .mapToObj(i -> new Item(
                        variation.label(i),
                        variation.values().get(i),
                        () -> scenario.with(List.of(variation.change(i)))))
                .toList();
    }

    /** One more point of each number on the first player's sheet, but for the currency. */
    public static List<Item> ofSheet(Scenario scenario, String currency) {
        Name player = scenario.firstPlayer().entry();
        List<String> paid =
                scenario.paths().resolveEach(currency).stream().map(Slot::path).toList();
        List<Item> items = new ArrayList<>();
        for (Slot slot : scenario.slots()) {
            List<Slot.Segment> path = slot.segments();
            if (path.get(0).name().key().equals("characters")
                    && path.get(1).name().matches(player)
                    && Steps.isNumber(slot)
                    && slot.value().isPresent()
                    && !slot.field().equals(Actor.COUNT)
                    && !paid.contains(slot.path())) {
                String more = Numerals.decimal(slot.shown()).add(BigDecimal.ONE).toPlainString();
                String label = slot.path().substring(slot.path().indexOf('.') + 1) + "=" + more;
                items.add(new Item(label, label, () -> scenario.with(List.of(Change.of(slot, more)))));
            }
        }
        if (items.isEmpty()) {
            throw new Refusal(Words.quoted(player.text()) + " has no other number to price. Use --with or --vary.");
        }
        return items;
    }

    /** The roster that the character is from, or else the only one. */
    private static List<Contender> usualContenders(Scenario scenario, String name) {
        List<Roster> rosters = scenario.rosters().ofCharacters();
        return rosters.stream()
                .filter(roster -> rosters.size() == 1
                        || roster.entries().stream()
                                .anyMatch(row -> row.name().key().equals(Words.key(name))))
                .findFirst()
                .map(roster -> Contender.of(scenario, roster))
                .orElseThrow(() -> new Refusal(
                        "say who is to take its place, as in " + name + "=ROSTER or " + name + "=ONE,ANOTHER."));
    }
}
