package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.language.Decl.Owner;
import fulcrum.program.Flag;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The characters and sides of the trial, as atoms, and who among them is standing. */
final class Cast {
    private final Writer writer;
    private final Map<Atom, Actor> actors = new LinkedHashMap<>();
    private Map<Atom, List<Atom>> sides = Map.of();
    private final Map<Atom, Atom> sideOf = new HashMap<>();

    Cast(Writer writer) {
        this.writer = writer;
    }

    /** Numbers them side by side, as they are listed, so that the members of a side have ids in a row. */
    void enrol(List<Actor> characters) {
        Stream.concat(
                        writer.scenario.conflicts().stream().flatMap(conflict -> conflict.members().stream()),
                        characters.stream())
                .forEach(actor -> actors.put(atomOf(actor), actor));
    }

    Atom atomOf(Actor actor) {
        return writer.out.atoms().of(Atom.Sort.CHARACTER, actor.name());
    }

    Actor actorOf(Atom character) {
        return Objects.requireNonNull(actors.get(character));
    }

    Set<Atom> enrolled() {
        return actors.keySet();
    }

    void begin(Conflict conflict) {
        sides = new LinkedHashMap<>();
        for (List<Actor> members : conflict.sides()) {
            Atom side = writer.out
                    .atoms()
                    .of(Atom.Sort.SIDE, members.get(0).name() + (members.size() > 1 ? "'s side" : ""));
            sides.put(side, members.stream().map(this::atomOf).toList());
            members.forEach(member -> sideOf.put(atomOf(member), side));
        }
    }

    void end() {
        sides = Map.of();
        sideOf.clear();
    }

    /** Those of the conflict that is being played, each with its members. */
    Map<Atom, List<Atom>> sides() {
        return sides;
    }

    List<Atom> members() {
        return sides.values().stream().flatMap(List::stream).toList();
    }

    boolean isInConflict(Atom holder) {
        return sides.containsKey(holder) || sideOf.containsKey(holder);
    }

    Symbolic global(String key) {
        if (sides.isEmpty() && !key.equals("cast") && !key.equals("session")) {
            throw writer.out.error(Words.quoted(key.replace('-', '_')) + " has a meaning only in a conflict."
                    + (key.equals("everyone") ? " Write `cast` here." : ""));
        }
        return switch (key) {
            case "sides" -> Items.listOf(sides.keySet().stream().map(OneOf::of).toList());
            case "everyone" -> standing(member -> Flag.YES);
            case "cast" ->
                Items.listOf(writer.scenario.cast().stream()
                        .map(this::atomOf)
                        .map(OneOf::of)
                        .toList());
            case "contested" -> Num.of(isContested());
            case "session" -> Num.of(writer.table().session());
            default -> Num.of(writer.table().trial().conflictsLeft());
        };
    }

    Flag isContested() {
        Flag one = Flag.NO;
        Flag two = Flag.NO;
        for (Atom side : sides.keySet()) {
            Flag standing = hasStanding(side);
            two = two.or(one.and(standing));
            one = one.or(standing);
        }
        return two;
    }

    Flag hasStanding(Atom side) {
        return Flag.any(
                sides.getOrDefault(side, List.of()),
                member -> isRemoved(OneOf.of(member)).not());
    }

    Flag isRemoved(OneOf character) {
        Fields fields = writer.book.fields(Owner.CHARACTER);
        Flag declared = fields.find(Builtins.REMOVED).isPresent()
                ? Symbolics.holds(writer.out, writer.members.field(character, Builtins.REMOVED))
                : Flag.NO;
        return writer.analysis.sets(Builtins.REMOVED)
                ? declared.or(Symbolics.holds(
                        writer.out,
                        Merge.byAtom(
                                writer.out,
                                character,
                                atom -> writer.store.removal(atom).get())))
                : declared;
    }

    /** Whether an item of a list is a character who is removed. */
    Flag isRemovedItem(Symbolic item) {
        Predicate<Atom> isCharacter = atom -> atom.sort() == Atom.Sort.CHARACTER;
        return item instanceof OneOf atom && atom.possible().stream().anyMatch(isCharacter)
                ? atom.is(writer.out.script(), isCharacter).and(isRemoved(atom.assuming(isCharacter)))
                : Flag.NO;
    }

    OneOf sideOf(OneOf character) {
        return (OneOf) Merge.byAtom(writer.out, character, atom -> OneOf.of(sideOf.getOrDefault(atom, Atom.NONE)));
    }

    Symbolic ofCharacter(OneOf character, String key) {
        if (key.equals(Builtins.REMOVED)) {
            return Num.of(isRemoved(character));
        } else if (key.equals(Builtins.RESULT)) {
            return writer.table().results().of(character);
        }
        OneOf side = sideOf(character);
        return switch (key) {
            case "side" -> side;
            case "foes" ->
                standing(other -> isOn(side, other).not().and(side.is(Atom.NONE).not()));
            default -> standing(other -> isOn(side, other).unless(character.is(other)));
        };
    }

    Symbolic ofSide(OneOf side, String key) {
        if (key.equals("members")) {
            return Items.of(
                    members().stream()
                            .map(member -> new Entry(isOn(side, member).count(), OneOf.of(member)))
                            .toList(),
                    false);
        }
        Items standing = standing(member -> isOn(side, member));
        return key.equals("leader") ? Sequences.first(writer.out, standing.entries()) : standing;
    }

    private Flag isOn(OneOf side, Atom member) {
        return side.is(sideOf.getOrDefault(member, Atom.NONE));
    }

    private Items standing(Function<Atom, Flag> among) {
        List<Entry> entries = new ArrayList<>();
        for (Atom member : members()) {
            Flag wanted = among.apply(member);
            if (!wanted.isImpossible()) {
                entries.add(new Entry(wanted.unless(isRemoved(OneOf.of(member))).count(), OneOf.of(member)));
            }
        }
        return Items.of(entries, false);
    }
}
