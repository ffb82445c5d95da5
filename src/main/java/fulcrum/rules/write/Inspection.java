package fulcrum.rules.write;

import fulcrum.game.Conflict;
import fulcrum.game.Scenario;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Hook;
import fulcrum.language.SourceError;
import fulcrum.language.Stmt;
import fulcrum.program.Flag;
import fulcrum.program.Script;
import fulcrum.program.StepBlock;
import fulcrum.rules.check.Scope;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.Hints;
import fulcrum.rules.value.OneOf;
import fulcrum.rules.value.Symbolic;
import fulcrum.rules.value.Symbolics;
import fulcrum.scenario.Mistakes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Plays a block of the rules on the scenario as it is written, with no trial. Every field is then a constant, so the
 * writer works the block out instead of writing it down.
 */
public final class Inspection {
    private final Writer writer;
    private final StepBlock top;
    private final Mistakes refusals = new Mistakes();
    private final Mistakes notes = new Mistakes();
    private final Map<String, Symbolic> assigned = new LinkedHashMap<>();

    Inspection(Forms forms, Scenario scenario) {
        writer = new Writer(Script.draft(false), new Hints(), forms, scenario, new Mistakes(), List.of());
        top = writer.out.script().current();
        writer.inspectFor(this);
        writer.cast.enrol(scenario.characters());
    }

    /** Adds what the rules refuse in the scenario. */
    public static void check(Forms forms, Scenario scenario, Mistakes mistakes) {
        Inspection inspection = new Inspection(forms, scenario);
        if (scenario.rules().isSound()) {
            inspection.play(Hook.CHECK_SCENARIO, List.of());
        }
        scenario.conflicts()
                .forEach(
                        conflict -> inspection.during(conflict, () -> inspection.play(Hook.CHECK_CONFLICT, List.of())));
        inspection.refusals.list().forEach(mistakes::add);
        // A block that stumbles over another mistake would only echo it.
        if (mistakes.count() == 0) {
            inspection.writer.mistakes.list().forEach(mistakes::add);
        }
    }

    /** Adds what the rules note in a sound scenario. */
    public static void note(Forms forms, Scenario scenario, Mistakes slips) {
        Inspection inspection = new Inspection(forms, scenario);
        inspection.answer(Hook.CHECK_SLIPS, List.of());
        inspection.notes.list().forEach(slips::add);
    }

    Writer writer() {
        return writer;
    }

    <T> T during(Conflict conflict, Supplier<T> work) {
        writer.cast.begin(conflict);
        try {
            return work.get();
        } finally {
            writer.cast.end();
        }
    }

    /** What the block gives, if the rules have it. Throws a {@link Refusal} if it has a mistake. */
    Optional<Symbolic> answer(Hook hook, List<Symbolic> arguments) {
        Optional<Symbolic> answer = play(hook, arguments);
        writer.mistakes.refuseIfAny();
        return answer;
    }

    /** The fields that the block sets, by their keys, with their new values. */
    Map<String, Symbolic> changes(Hook hook, List<Symbolic> arguments) {
        assigned.clear();
        answer(hook, arguments);
        return new LinkedHashMap<>(assigned);
    }

    /** Whether this average of the trial counts the conflict. */
    boolean counts(Decl.Field average, Conflict conflict) {
        return average.qualifier()
                .map(condition -> during(conflict, () -> {
                    Flag holds = writer.holds(condition, Scope.of(null));
                    if (!holds.isCertain() && !holds.isImpossible()) {
                        throw new SourceError(
                                condition.at(), "which conflicts count must follow from the scenario alone.");
                    }
                    return holds.isCertain();
                }))
                .orElse(true);
    }

    void assign(String key, Symbolic value) {
        requireSettled();
        assigned.put(key, value);
    }

    void complain(Stmt.Complain complaint, Scope<Local> scope) {
        requireSettled();
        ScenarioFunctions asking = new ScenarioFunctions(writer, scope);
        Expr about = complaint.places().stream()
                .filter(place ->
                        Symbolics.holds(writer.out, asking.given(place)).isCertain())
                .findFirst()
                .orElse(complaint.places().get(0));
        (complaint.refuses() ? refusals : notes)
                .add(
                        asking.placeOf(about).orElse(writer.scenario.values().at()),
                        new Sentences(writer, scope).text(complaint.sentence()));
    }

    private void requireSettled() {
        if (!writer.out.script().current().equals(top)) {
            throw writer.out.error("whether this is reached depends on luck, and must follow from the scenario alone.");
        }
    }

    private Optional<Symbolic> play(Hook hook, List<Symbolic> arguments) {
        List<Symbolic> answer = new ArrayList<>();
        writer.book
                .hook(hook)
                .ifPresent(rule -> writer.calls.reporting(() -> writer.out
                        .afresh(() -> writer.calls.play(
                                rule.body(), writer.calls.bind(rule, rule.parameters(), arguments), OneOf.NONE, true))
                        .ifPresent(answer::add)));
        return answer.stream().findFirst();
    }
}
