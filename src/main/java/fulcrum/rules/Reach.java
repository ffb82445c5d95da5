package fulcrum.rules;

import fulcrum.dice.Progress;
import fulcrum.engine.sample.Sampler;
import fulcrum.engine.sample.Totals;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.input.Refusal;
import fulcrum.language.Decl;
import fulcrum.language.Expr;
import fulcrum.language.Place;
import fulcrum.language.Stmt;
import fulcrum.program.Program;
import fulcrum.rules.check.Builtins;
import fulcrum.rules.check.Fields;
import fulcrum.rules.check.Type;
import fulcrum.rules.form.Forms;
import fulcrum.rules.write.Reached;
import fulcrum.scenario.Change;
import fulcrum.scenario.InvalidScenario;
import fulcrum.scenario.Mistake;
import fulcrum.scenario.Mistakes;
import fulcrum.scenario.Words;
import fulcrum.strategy.Action;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Plays a scenario, to find the mistakes that only play meets, and the options and branches that it never does. While
 * any is left it plays on, and then with every decision taken at random, which also writes out every option.
 */
final class Reach {
    private static final long FEW_TRIALS = 512;

    /** The conflicts played in a longer search, over all its trials. */
    private static final long MANY_CONFLICTS = 30_000;

    private static final Play WATCHED = Play.AS_WRITTEN.watching(Play.Watch.BLOCKS, Play.Watch.ACTIONS);

    private final Forms forms;
    private final Scenario scenario;
    private final Mistakes slips;

    /** The observations that some program has, and those that some trial made. */
    private final Set<String> written = new HashSet<>();

    private final Set<String> seen = new HashSet<>();
    private long played;

    Reach(Forms forms, Scenario scenario, Mistakes slips) {
        this.forms = forms;
        this.scenario = scenario;
        this.slips = slips;
    }

    void inspect() {
        Program program = scenario.compile(WATCHED).program();
        Sampler sampler = Sampler.of(program);
        if (scenario.hasPerfectPlayers()) {
            // Written lines stand in for perfect play here, and may fail where it would not.
            tolerating("as its strategies are written", () -> play(sampler, FEW_TRIALS));
        } else {
            play(sampler, FEW_TRIALS);
        }
        if (scenario.rulesFile().isEmpty()) {
            return;
        }
        long many = Math.max(FEW_TRIALS, MANY_CONFLICTS / scenario.conflictsPlanned());
        if (!forms.book().decisions().isEmpty()
                && (hasUntakenOption() || !unreached().isEmpty())) {
            tolerating("with every decision taken at random", () -> {
                Sampler random = Sampler.of(atRandom().compile(WATCHED).program());
                play(random, FEW_TRIALS);
                if (!unreached().isEmpty()) {
                    play(random, many);
                }
            });
        }
        if (!unreached().isEmpty() && !scenario.hasPerfectPlayers()) {
            play(sampler, many);
        }
        unreached().forEach(slips::add);
    }

    private Scenario atRandom() {
        String anything = forms.decisions().all().stream()
                .map(decision -> decision.name() + ": " + Builtins.ANYTHING)
                .collect(Collectors.joining(", ", "{", "}"));
        String name = "any-option-at-random";
        return scenario.with(Stream.concat(
                        Stream.of(Change.put(List.of("strategies", name), anything)),
                        ScenarioEdits.playing(scenario.cast(), name).stream())
                .toList());
    }

    /** A mistake in the text is one whoever plays. A trial that fails only under other play gets a note. */
    private void tolerating(String how, Runnable playing) {
        try {
            playing.run();
        } catch (InvalidScenario mistaken) {
            throw mistaken;
        } catch (Refusal failure) {
            slips.add(forms.book().start().location(), how + ", this cannot be played. " + failure.getMessage());
        }
    }

    private void play(Sampler sampler, long trials) {
        Totals totals = sampler.play(played, 0, trials, 1, Progress.IGNORED);
        played += trials;
        for (String observation : totals.program().observations()) {
            written.add(observation);
            if (totals.observed(observation).total() > 0) {
                seen.add(observation);
            }
        }
    }

    private boolean hasUntakenOption() {
        return forms.book().decisions().values().stream()
                .flatMap(decision -> decision.options().stream())
                .anyMatch(option -> !option.body().isEmpty() && !seen.contains(Reached.entered(option.body())));
    }

    /** Only the outermost is noted, since all that lies within or is called from there is unreached for that reason. */
    private List<Mistake> unreached() {
        List<Mistake> notes = new ArrayList<>();
        forms.book().rules().values().forEach(rule -> within(rule.body(), notes));
        Set<Decl.Option> legal = new HashSet<>();
        Set<Decl.Option> offered = new LinkedHashSet<>();
        forms.book().decisions().forEach((key, declared) -> {
            Decision decision = forms.decisions().find(key).orElseThrow();
            for (int i = 0; i < declared.options().size(); i++) {
                if (wasLegal(decision, decision.actions().get(i))) {
                    legal.add(declared.options().get(i));
                }
            }
            if (seen.contains(Reached.asked(declared))) {
                offered.addAll(declared.options());
            }
        });
        for (Decl.Option option : offered) {
            if (!legal.contains(option)
                    && option.condition().filter(this::readsASwitch).isEmpty()) {
                notes.add(note(
                        option.name().at(),
                        "the option " + Words.quoted(option.name().text()) + " was never legal"));
            }
            within(option.body(), notes);
        }
        String file = forms.book().start().location().file();
        return notes.stream().filter(note -> note.at().file().equals(file)).toList();
    }

    private boolean wasLegal(Decision decision, Action action) {
        return scenario.cast().stream()
                .anyMatch(actor -> seen.contains(Agent.actionObservation(actor.name(), decision, action)));
    }

    /** Looks at the branches in a block, if play entered it and nothing else works it out. */
    private void within(List<Stmt> block, List<Mistake> notes) {
        if (block.isEmpty() || !seen.contains(Reached.entered(block)) || written.contains(Reached.imagined(block))) {
            return;
        }
        for (Stmt statement : block) {
            if (statement instanceof Stmt.If choice) {
                branch(choice, choice.then(), choice.at(), "this `if` never held", notes);
                choice.otherwise().stream()
                        .findFirst()
                        .ifPresent(first -> branch(
                                choice, choice.otherwise(), first.at(), "this `else` branch was never reached", notes));
            } else if (!(statement instanceof Stmt.Secretly)
                    && !(statement instanceof Stmt.For loop && Unused.asksForTheRemoved(loop))) {
                branch(statement, statement.inner(), statement.at(), "this loop never played a lap", notes);
            }
        }
    }

    private void branch(Stmt statement, List<Stmt> block, Place at, String cause, List<Mistake> notes) {
        if (block.isEmpty() || seen.contains(Reached.entered(block))) {
            within(block, notes);
        } else if (statement.expressions().stream().noneMatch(this::readsASwitch)) {
            Mistake note = note(at, cause);
            boolean skips = statement instanceof Stmt.For loop
                    && !loop.includesRemoved()
                    && forms.analysis().canRemove()
                    && (loop.items().source().mentions("cast")
                            || (loop.items().source() instanceof Expr.Member member
                                    && member.name().key().equals("members")));
            notes.add(
                    skips
                            ? new Mistake(
                                    note.at(),
                                    note.message() + " It skips the removed, unless its line ends `including removed`.")
                            : note);
        }
    }

    /** What a ruling or a yes-or-no setting turns off is meant to be off. */
    private boolean readsASwitch(Expr condition) {
        Fields settings = forms.book().fields(Decl.Owner.SETTINGS);
        return condition
                .all()
                .flatMap(part -> Stream.ofNullable(
                        part instanceof Expr.Member member
                                ? member.name()
                                : part instanceof Expr.Name name ? name : null))
                .flatMap(name -> settings.fitting(name.key()).stream())
                .flatMap(key -> settings.find(key).stream())
                .anyMatch(field -> field.role() == Decl.Role.RULING
                        || forms.analysis().typeOf(field).is(Type.Sort.TRUTH, Type.Sort.WORD));
    }

    private Mistake note(Place at, String cause) {
        return new Mistake(
                at.location(), String.format(Locale.ROOT, "%s in %,d trials of this scenario.", cause, played));
    }
}
