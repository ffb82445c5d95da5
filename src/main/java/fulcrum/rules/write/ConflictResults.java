package fulcrum.rules.write;

import fulcrum.game.Trial;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.Merge;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Sequences;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Entry;
import fulcrum.rules.value.Symbolic.Num;
import fulcrum.rules.value.Symbolics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Who has won, tied and lost the conflict that is being played. */
final class ConflictResults {
    /** A result is kept as its position here, from 1; 0 is none yet. */
    private static final List<String> WORDS = List.of("win", "tie", "loss");

    private static final long WIN = 1;
    private static final long TIE = 2;
    private static final long LOSS = 3;

    private final Writer writer;
    private final Emitter out;
    private final Map<Atom, Variable> results = new LinkedHashMap<>();

    ConflictResults(Writer writer) {
        this.writer = writer;
        this.out = writer.out;
        Stream.concat(
                        writer.cast.sides().keySet().stream(),
                        writer.analysis.sets(Builtins.RESULT) ? writer.cast.members().stream() : Stream.empty())
                .forEach(holder -> results.put(holder, out.script().variable("result", 0, 0, LOSS)));
    }

    void award(Stmt.Award award, Symbolic who) {
        List<Entry> entries = who instanceof OneOf
                ? List.of(new Entry(Value.ONE, who))
                : Sequences.items(out, who).entries();
        for (Entry entry : entries) {
            if (!(entry.value() instanceof OneOf one)
                    || !one.possible().stream()
                            .allMatch(atom -> atom.equals(Atom.NONE)
                                    || atom.sort() == Atom.Sort.SIDE
                                    || atom.sort() == Atom.Sort.CHARACTER)) {
                throw Symbolics.needs(out.at(award.who().at()), "a side or a character", entry.value());
            }
            writer.cast
                    .sides()
                    .forEach((side, members) -> out.script()
                            .when(
                                    entry.isThere()
                                            .and(one.is(
                                                    out.script(), atom -> atom.equals(side) || members.contains(atom))),
                                    () -> Objects.requireNonNull(results.get(side))
                                            .set(award.result().ordinal() + 1)));
        }
    }

    /** Sets one character's, whatever that of the side. */
    void set(OneOf character, Symbolic word) {
        OneOf given = word instanceof OneOf atom ? atom : OneOf.NONE;
        if (!(word instanceof OneOf)
                || !given.possible().stream().allMatch(atom -> atom.equals(Atom.NONE) || WORDS.contains(atom.key()))) {
            throw out.error("a result is \"win\", \"tie\" or \"loss\".");
        }
        Value result = given.choose(
                out.script(),
                given.possible().stream()
                        .map(atom -> Value.of(WORDS.indexOf(atom.key()) + 1))
                        .toList());
        for (Atom atom : character.possible()) {
            Optional.ofNullable(results.get(atom))
                    .ifPresent(own -> out.script().when(character.is(atom), () -> own.set(result)));
        }
    }

    /** As a word, or none. */
    Symbolic of(OneOf character) {
        List<Symbolic> words = Stream.concat(
                        Stream.of(Atom.NONE), WORDS.stream().map(out.atoms()::word))
                .<Symbolic>map(OneOf::of)
                .toList();
        Symbolic result = Merge.byAtom(
                out,
                character,
                atom -> Num.of(
                        orElse(atom, given(writer.cast.sideOf(OneOf.of(atom)).sample()))));
        return Merge.atPosition(out, Symbolics.whole(out, result, ""), words);
    }

    /** Settles the sides that have no result, and scores the conflict. */
    void finish(Trial trial, Place at) {
        Map<Atom, List<Atom>> sides = writer.cast.sides();
        Map<Atom, Flag> scored = new LinkedHashMap<>();
        sides.forEach((side, members) -> scored.put(
                side,
                Flag.any(members, member -> {
                            Value result = orElse(member, given(side));
                            return result.is(WIN).or(result.is(TIE));
                        })
                        .or(given(side).is(WIN))
                        .or(given(side).is(TIE))));
        Map<Atom, Flag> left = new LinkedHashMap<>();
        sides.forEach((side, members) -> left.put(
                side,
                Flag.any(members, member -> orElse(member, given(side)).is(0))
                        .and(writer.cast.hasStanding(side))
                        .unless(Flag.any(
                                List.copyOf(scored.entrySet()),
                                other -> other.getKey().equals(side) ? Flag.NO : other.getValue()))));
        Value ofTheRest =
                Value.sum(List.copyOf(left.values()), Flag::count).above(1).then(TIE, WIN);
        left.forEach((side, isLeft) -> {
            Value settled = orElse(side, isLeft.then(ofTheRest, Value.of(LOSS)));
            writer.show(at, "{} {}", side.text(), settled.naming(List.of("", "wins", "ties", "loses")));
            for (Atom member : sides.getOrDefault(side, List.of())) {
                Value result = orElse(member, settled);
                trial.result(writer.cast.actorOf(member), result.is(WIN), result.is(TIE));
            }
        });
    }

    private Value given(Atom holder) {
        Variable result = results.get(holder);
        return result == null ? Value.ZERO : result.now();
    }

    private Value orElse(Atom holder, Value otherwise) {
        Value own = given(holder);
        return own.is(0).then(otherwise, own);
    }
}
