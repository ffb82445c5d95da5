package fulcrum.rules.write;

import fulcrum.game.Experiment;
import fulcrum.game.Gauge;
import fulcrum.game.Scenario;
import fulcrum.game.Study;
import fulcrum.language.Decl;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.program.Flag;
import fulcrum.program.Program;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.rules.check.Scope;
import fulcrum.rules.check.Type;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.Atom;
import fulcrum.rules.value.Emitter;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Spelling;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolic.Items;
import fulcrum.scenario.Words;
import fulcrum.strategy.Ratio;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes studies, and the calculations of {@code odds}: statements outside any conflict that end in a value. */
public final class Experiments {
    private static final int MOST_CASES = 2_500;

    private Experiments() {}

    /** Its cases are written only when they are asked for. */
    public static Study study(Forms forms, Scenario scenario, Decl.Study study) {
        Map<List<Integer>, List<String>> labels = new LinkedHashMap<>();
        Compiler.calculation(
                forms, scenario, writer -> list(writer, study, Scope.of(study), List.of(), List.of(), labels));
        List<Study.Case> cases = labels.entrySet().stream()
                .map(one -> new Study.Case(one.getValue(), () -> of(forms, scenario, study, one.getKey())))
                .toList();
        boolean condition = forms.analysis().typeOf(study).is(Type.Sort.TRUTH);
        return new Study(
                study.title(),
                study.axes().stream()
                        .map(axis -> Words.capitalised(axis.name().text().replace('_', ' ')))
                        .toList(),
                condition ? new Gauge("chance", true, "chance") : new Gauge("result", "mean result"),
                cases);
    }

    /** @param positions of the item that each axis stands at */
    public static Experiment of(Forms forms, Scenario scenario, Decl.Study study, List<Integer> positions) {
        Map<Long, String> words = new HashMap<>();
        Program program = Compiler.calculation(forms, scenario, writer -> {
            Scope<Local> scope = Scope.of(study);
            for (int i = 0; i < positions.size(); i++) {
                Decl.Axis axis = study.axes().get(i);
                scope = writer.bind(
                        scope, axis.name(), items(writer, axis, scope).get(positions.get(i)));
            }
            Scope<Local> known = scope;
            Place last = study.body().get(study.body().size() - 1).at();
            writer.out.when(Flag.YES, () -> {
                Symbolic result = writer.calls.play(study.body(), known, OneOf.NONE, true);
                observe(writer.out.at(last), result, words);
                return true;
            });
        });
        return new Experiment(program, words);
    }

    /** The values of an axis, which the scenario alone must settle. */
    static List<Symbolic> items(Writer writer, Decl.Axis axis, Scope<Local> scope) {
        Items items = writer.expressions.items(axis.values(), scope);
        if (!items.isFixed()) {
            throw new SourceError(
                    axis.values().at(), "these values must be the same every time, so they cannot depend on a roll.");
        }
        return items.entries().stream()
                .filter(entry -> !entry.times().isAlways(0))
                .map(Symbolic.Entry::value)
                .toList();
    }

    private static void list(
            Writer writer,
            Decl.Study study,
            Scope<Local> scope,
            List<Integer> positions,
            List<String> labels,
            Map<List<Integer>, List<String>> found) {
        if (positions.size() == study.axes().size()) {
            found.put(positions, labels);
            if (found.size() > MOST_CASES) {
                throw new SourceError(study.at(), "this study has more cases than the limit of 2,500.");
            }
            return;
        }
        Decl.Axis axis = study.axes().get(positions.size());
        List<Symbolic> items = items(writer, axis, scope);
        for (int i = 0; i < items.size(); i++) {
            list(
                    writer,
                    study,
                    scope.with(axis.name(), new Local.Fixed(items.get(i))),
                    Stream.concat(positions.stream(), Stream.of(i)).toList(),
                    Stream.concat(labels.stream(), Stream.of(Spelling.of(items.get(i))))
                            .toList(),
                    found);
        }
    }

    private static void observe(Emitter out, Symbolic result, Map<Long, String> words) {
        Script script = out.script();
        if (result instanceof Symbolic.Either either) {
            script.when(either.isMain().above(0), () -> observe(out, either.main(), words));
            script.when(either.isMain().is(0), () -> observe(out, either.otherwise(), words));
        } else if (result instanceof OneOf atom && atom.sample().sort() != Atom.Sort.DICE) {
            atom.possible().forEach(word -> words.put((long) word.id(), word.text()));
            script.observe(Experiment.OUTCOME, Value.of(Experiment.WORD), atom.id());
        } else if (result instanceof Symbolic.Num number) {
            Ratio ratio = number.quantity() instanceof Ratio exact
                    ? exact
                    : Expectation.ofParts(Expectation.inParts(out, number.quantity()));
            script.observe(Experiment.OUTCOME, ratio.denominator(), ratio.numerator());
        } else {
            throw out.error("the result must be a number, a condition or a word, and this is " + result.noun() + "."
                    + (result instanceof OneOf
                            ? " Write `roll` before them."
                            : " Ask for its `sum(...)`, `count(...)` or `max(...)`."));
        }
    }
}
