package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.language.Decl;
import fulcrum.language.Decl.Owner;
import fulcrum.language.Decl.Role;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.program.Variable;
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
import fulcrum.scenario.FormValues;
import fulcrum.scenario.Named;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The characters and sides of the trial, as atoms, and who among them is standing. */
final class Cast {
    private final Writer writer;
    private final Map<Atom, Actor> actors = new LinkedHashMap<>();
    private final Map<Actor, Atom> atoms = new HashMap<>();
    private Map<Atom, List<Atom>> sides = Map.of();
    private final Map<Atom, List<Atom>> sidesOf = new LinkedHashMap<>();
    private Optional<Conflict> conflict = Optional.empty();

    /** For each character who is on several sides, the id of the one that they are acting for. */
    private final Map<Atom, Variable> acting = new HashMap<>();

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
        return atoms.computeIfAbsent(actor, unused -> writer.out.atoms().of(Atom.Sort.CHARACTER, actor.name()));
    }

    Actor actorOf(Atom character) {
        return Objects.requireNonNull(actors.get(character));
    }

    Set<Atom> enrolled() {
        return actors.keySet();
    }

    void begin(Conflict next) {
        conflict = Optional.of(next);
        sides = new LinkedHashMap<>();
        List<Named.Item<FormValues>> named = writer.forms.fields().sides().named(next.values());
        for (List<Actor> members : next.sides()) {
            String name = named.isEmpty()
                    ? members.get(0).name() + (members.size() > 1 ? "'s side" : "")
                    : named.get(sides.size()).name().text();
            Atom side = writer.out.atoms().of(Atom.Sort.SIDE, name);
            sides.put(side, members.stream().map(this::atomOf).toList());
            members.forEach(member -> sidesOf.computeIfAbsent(atomOf(member), unused -> new ArrayList<>())
                    .add(side));
        }
        sidesOf.forEach((member, own) -> {
            if (own.size() > 1) {
                acting.put(
                        member,
                        writer.out
                                .script()
                                .variable(
                                        "side",
                                        own.get(0).id(),
                                        Collections.min(own).id(),
                                        Collections.max(own).id()));
            }
        });
    }

    void end() {
        conflict = Optional.empty();
        sides = Map.of();
        sidesOf.clear();
        acting.clear();
    }

    Optional<Conflict> conflict() {
        return conflict;
    }

    /** Where the scenario gives this side a name, what it writes there. */
    Optional<Named.Item<FormValues>> entryOf(Atom side) {
        return conflict.stream()
                .flatMap(now -> writer.forms.fields().sides().named(now.values()).stream())
                .filter(entry -> entry.name().key().equals(side.key()))
                .findFirst();
    }

    /** The value of a field of the scene that names a side, or all of them. */
    Symbolic namedBy(Decl.Field field) {
        List<OneOf> all = sides.keySet().stream().map(OneOf::of).toList();
        if (field.role() == Role.NAMED_SIDES) {
            return Items.listOf(all.stream()
                    .filter(side -> entryOf(side.sample()).isPresent())
                    .toList());
        }
        int position = conflict.map(now -> writer.forms
                        .fields()
                        .sides()
                        .keys(now.values())
                        .indexOf(field.name().key()))
                .orElse(-1);
        return position < 0 ? OneOf.NONE : all.get(position);
    }

    /** Has a character who is on several sides act for this one of them. */
    void actFor(OneOf character, Symbolic value) {
        OneOf side = Symbolics.atom(writer.out, value, Atom.Sort.SIDE::equals, "a side");
        for (Atom atom : character.possible()) {
            Variable own = acting.get(atom);
            if (own != null) {
                writer.out
                        .script()
                        .when(
                                character.is(atom).and(isOn(side, atom)),
                                () -> own.set(side.id()
                                        .max(own.range().min())
                                        .min(own.range().max())));
            }
        }
    }

    /** Those of the conflict that is being played, each with its members. */
    Map<Atom, List<Atom>> sides() {
        return sides;
    }

    List<Atom> members() {
        return List.copyOf(sidesOf.keySet());
    }

    boolean isInConflict(Atom holder) {
        return sides.containsKey(holder) || sidesOf.containsKey(holder);
    }

    Symbolic global(String key) {
        if (sides.isEmpty()
                && !Set.of("cast", "session", "characters", "sessions", "conflicts-planned")
                        .contains(key)) {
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
            case "characters" ->
                Items.listOf(actors.keySet().stream().map(OneOf::of).toList());
            case "sessions" -> Num.of(writer.scenario.sessions());
            case "conflicts-planned" -> Num.of(writer.scenario.conflictsPlanned());
            case "conflict-number" -> Num.of(writer.table().trial().conflictNumber());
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
        return writer.analysis.sets(Builtins.REMOVED) && writer.inspection().isEmpty()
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

    /** The same for fixed characters of one entry on one side; empty for anything else. */
    Optional<String> kindOf(Symbolic item) {
        return item instanceof OneOf atom && atom.isFixed() && atom.sample().sort() == Atom.Sort.CHARACTER
                ? Optional.of(actorOf(atom.sample()).entry().key() + " "
                        + sideOf(atom).sample().id())
                : Optional.empty();
    }

    OneOf sideOf(OneOf character) {
        return (OneOf) Merge.byAtom(writer.out, character, atom -> {
            List<Atom> own = sidesOf.getOrDefault(atom, List.of(Atom.NONE));
            Variable now = acting.get(atom);
            return now == null ? OneOf.of(own.get(0)) : OneOf.of(now.now(), own);
        });
    }

    Symbolic ofCharacter(OneOf character, String key) {
        if (key.equals(Builtins.REMOVED)) {
            return Num.of(isRemoved(character));
        } else if (key.equals(Builtins.RESULT)) {
            return writer.table().results().of(character);
        } else if (key.equals("entry") || key.equals(Builtins.STRATEGY)) {
            return Merge.byAtom(
                    writer.out,
                    character,
                    atom -> OneOf.of(writer.out
                            .atoms()
                            .word((key.equals("entry")
                                            ? actorOf(atom).entry()
                                            : actorOf(atom).get(Actor.STRATEGY))
                                    .text())));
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
        if (!acting.isEmpty()) {
            // Sides that share members need not list them in the same order.
            return Merge.byAtom(writer.out, side, one -> {
                List<Entry> entries = sides.getOrDefault(one, List.of()).stream()
                        .map(OneOf::of)
                        .map(member -> new Entry(
                                key.equals("members")
                                        ? Value.ONE
                                        : isRemoved(member).not().count(),
                                member))
                        .toList();
                return key.equals("leader") ? Sequences.first(writer.out, entries) : Items.of(entries, false);
            });
        }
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
        return Flag.any(sidesOf.getOrDefault(member, List.of()), side::is);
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
