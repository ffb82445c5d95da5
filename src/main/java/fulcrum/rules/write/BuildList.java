package fulcrum.rules.write;

import fulcrum.game.Actor;
import fulcrum.game.Creation;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.SourceError;
import fulcrum.program.Flag;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Scope;
import fulcrum.rules.check.Type;
import fulcrum.rules.form.Forms;
import fulcrum.rules.form.ScenarioFields;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes through every combination under {@code build:}, and keeps those that meet its conditions. */
public final class BuildList {
    private static final int MOST_COMBINATIONS = 1_000_000;

    private final Writer writer;
    private final Decl.Build build;
    private final Atom character;
    private final Scope<Local> scope;
    private final List<String> keys;
    private final List<List<Symbolic>> legal = new ArrayList<>();
    private int tried;

    private BuildList(Writer writer, Decl.Build build, Actor actor) {
        this.writer = writer;
        this.build = build;
        Fields own = writer.book.fields(Decl.Owner.CHARACTER);
        character = writer.cast.atomOf(actor);
        scope = Scope.<Local>of(build).ownedBy(own, new Local.Fixed(OneOf.of(character)));
        keys = build.choices().stream()
                .map(choice -> choice.name().key())
                .map(key -> own.fitting(key).size() == 1 ? own.fitting(key).get(0) : key)
                .toList();
    }

    /** What the conditions read besides the choices is the character's own. */
    public static Creation of(Forms forms, Scenario scenario, Decl.Build build, Actor character) {
        AtomicReference<Creation> found = new AtomicReference<>();
        Compiler.calculation(forms, scenario, writer -> {
            if (found.get() == null) {
                BuildList list = new BuildList(writer, build, character);
                list.choose(List.of());
                found.set(list.creation());
            }
        });
        return Objects.requireNonNull(found.get());
    }

    private boolean isTooMany() {
        return tried > MOST_COMBINATIONS || legal.size() > Creation.MOST_BUILDS;
    }

    private void choose(List<Symbolic> chosen) {
        Map<String, Symbolic> values = new HashMap<>();
        IntStream.range(0, chosen.size()).forEach(i -> values.put(keys.get(i), chosen.get(i)));
        writer.store.suppose(character, values);
        writer.out.forgetWork();
        tried++;
        if (chosen.size() == keys.size()) {
            if (build.conditions().stream().allMatch(this::holds)) {
                legal.add(chosen);
            }
            return;
        }
        Type type = writer.analysis.typeOf(fieldAt(chosen.size()));
        for (Symbolic item : Experiments.items(writer, build.choices().get(chosen.size()), scope)) {
            if (!isTooMany()) {
                choose(Stream.concat(
                                chosen.stream(), Stream.of(writer.store.given().fitted(type, item)))
                        .toList());
            }
        }
    }

    private boolean holds(Expr condition) {
        Flag holds = writer.out
                .script()
                .aside(() -> writer.out.afresh(() -> writer.holds(condition, scope)))
                .orElseThrow(() -> new SourceError(
                        condition.at(),
                        "this cannot be worked out for some builds: it divides by zero, or reads what is not there."));
        if (!holds.isCertain() && !holds.isImpossible()) {
            throw new SourceError(condition.at(), "whether a build is legal cannot depend on a roll, or on play.");
        }
        return holds.isCertain();
    }

    /** A choice among several whole numbers is a stat. */
    private Creation creation() {
        if (isTooMany()) {
            return new Creation(List.of(), new Creation.TooMany(), Map.of(), Map.of());
        }
        List<Integer> stats = IntStream.range(0, keys.size())
                .filter(i ->
                        legal.stream().allMatch(values -> whole(values.get(i)).isPresent()))
                .filter(i -> valuesOf(i).size() > 1)
                .boxed()
                .toList();
        List<Creation.Legal> builds = legal.stream()
                .map(values -> new Creation.Legal(
                        stats.stream()
                                .map(i -> whole(values.get(i)).orElseThrow())
                                .toList(),
                        IntStream.range(0, keys.size())
                                .filter(i -> !stats.contains(i))
                                .boxed()
                                .collect(Collectors.toMap(
                                        keys::get, i -> Spelling.of(values.get(i)), (first, last) -> last))))
                .distinct()
                .toList();
        boolean shared = builds.stream()
                        .map(one ->
                                one.stats().stream().mapToLong(value -> value).sum())
                        .distinct()
                        .count()
                == 1;
        return new Creation(
                stats.stream()
                        .map(i -> new Creation.Stat(
                                ScenarioFields.spelt(Fields.lastPart(
                                        build.choices().get(i).name().text())),
                                keys.get(i),
                                1,
                                false,
                                shared,
                                valuesOf(i)))
                        .toList(),
                new Creation.Listed(builds),
                Map.of(),
                Map.of());
    }

    private Decl.Field fieldAt(int choice) {
        return writer.book.fields(Decl.Owner.CHARACTER).find(keys.get(choice)).orElseThrow();
    }

    private List<Integer> valuesOf(int choice) {
        return legal.stream()
                .flatMap(values -> whole(values.get(choice)).stream())
                .distinct()
                .sorted()
                .toList();
    }

    private static Optional<Integer> whole(Symbolic value) {
        return value instanceof Symbolic.Num number && !number.truth()
                ? number.whole()
                        .map(whole -> whole.range().min())
                        .filter(whole -> Math.abs(whole) <= Integer.MAX_VALUE)
                        .map(Long::intValue)
                : Optional.empty();
    }
}
