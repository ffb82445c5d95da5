package fulcrum.rules.write;

import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Pilot;
import fulcrum.engine.narrate.Story;
import fulcrum.game.Axis;
import fulcrum.game.Compiled;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.Trial;
import fulcrum.input.Refusal;
import fulcrum.language.Place;
import fulcrum.language.SourceError;
import fulcrum.program.Bound;
import fulcrum.program.Origin;
import fulcrum.program.Program;
import fulcrum.program.RangeFitting;
import fulcrum.program.Script;
import fulcrum.program.TrialFailure;
import fulcrum.rules.form.Forms;
import fulcrum.rules.value.Hints;
import fulcrum.scenario.Mistakes;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Makes a program that drivers can run. It writes a draft until the shapes of the variables settle, fits ranges to them,
 * and plays a few trials to find how long its lists get.
 */
public final class Compiler implements Origin {
    private static final int MOST_DRAFTS = 100;
    private static final int LAST_STEPS = 12;

    /** About a second's search for a trial that fails. */
    private static final long MOST_STEPS_TO_A_FAILURE = 40_000_000;

    /** Writes one draft. */
    @FunctionalInterface
    private interface Drafter {
        Program write(Hints hints, Mistakes mistakes, boolean told);
    }

    private final Drafter drafter;
    private final Hints hints;
    private final Place start;

    private Compiler(Drafter drafter, Hints hints, Place start) {
        this.drafter = drafter;
        this.hints = hints;
        this.start = start;
    }

    public static Compiled trial(Forms forms, Scenario scenario, Play play, List<Axis> axes) {
        AtomicReference<Compiled> latest = new AtomicReference<>();
        Drafter drafter = (hints, mistakes, told) -> {
            Play wanted = told ? Play.TOLD : play;
            Script script = Script.draft(wanted.watched().contains(Play.Watch.STORY));
            Compiled compiled =
                    Trial.write(scenario, wanted, script, trial -> seat(forms, trial, hints, mistakes, axes));
            latest.set(compiled);
            return compiled.program();
        };
        boolean open = scenario.hasPerfectPlayers() || !play.open().isEmpty();
        Program program = new Compiler(drafter, new Hints(), forms.book().start())
                .program()
                .runBy(draft -> tried(draft, open));
        return Objects.requireNonNull(latest.get()).with(program);
    }

    /** One writing of a trial. */
    public static fulcrum.game.Table seat(Forms forms, Trial trial, Hints hints, Mistakes mistakes, List<Axis> axes) {
        return new RulesTable(new Writer(trial.script(), hints, forms, trial.scenario(), mistakes, axes), trial).seat();
    }

    /** A program outside any conflict, whose metrics and observations the calculation declares. */
    static Program calculation(Forms forms, Scenario scenario, Consumer<Writer> calculation) {
        Drafter drafter = (hints, mistakes, told) -> {
            Writer writer = new Writer(Script.draft(false), hints, forms, scenario, mistakes, List.of());
            writer.cast.enrol(List.of());
            writer.store.declareForTrial();
            writer.calls.reporting(() -> calculation.accept(writer));
            return writer.out.script().finish();
        };
        return new Compiler(drafter, new Hints(), forms.book().start())
                .program()
                .runBy(draft -> tried(draft, false));
    }

    @Override
    public Program widened(Bound.Exceeded exceeded, boolean counted) {
        return new Compiler(drafter, hints.widened(exceeded, counted), start).program();
    }

    @Override
    public Refusal explained(TrialFailure failure) {
        List<Story.Line> lines;
        try {
            lines = Narrator.failing(RangeFitting.of(draft(hints.copy(), true)), failure, MOST_STEPS_TO_A_FAILURE)
                    .orElse(List.of());
        } catch (Refusal untold) {
            lines = List.of();
        }
        String steps = lines.stream()
                .skip(Math.max(0, lines.size() - LAST_STEPS))
                .map(line -> "\n  " + line.text().strip() + (line.place().isEmpty() ? "" : "  (" + line.place() + ")"))
                .collect(Collectors.joining());
        return new Refusal(
                failure.getMessage() + (lines.size() < 2 ? "" : "\nThe last steps of such a trial:" + steps));
    }

    /** Written strategies may fail where perfect play, which will replace them, does not. */
    private static Program tried(Program program, boolean open) {
        try {
            Pilot.check(program);
        } catch (TrialFailure failure) {
            if (!open) {
                throw failure;
            }
        }
        return program;
    }

    private Program program() {
        return RangeFitting.of(draft(hints, false)).from(this);
    }

    private Program draft(Hints known, boolean told) {
        try {
            for (int drafts = 0; drafts < MOST_DRAFTS; drafts++) {
                Mistakes mistakes = new Mistakes();
                Program draft = drafter.write(known, mistakes, told);
                if (!known.takeChanged()) {
                    mistakes.refuseIfAny();
                    return draft;
                }
            }
        } catch (StackOverflowError tooDeep) {
            throw new SourceError(
                    start,
                    "with every rule written out where it is called, the blocks of this game nest too deep. Call fewer rules from within rules.");
        }
        throw new SourceError(
                start,
                "a pool or a list in this game keeps gaining new kinds of item without end. Cap its numbers with `min`, or keep them in a list.");
    }
}
