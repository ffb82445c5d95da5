package fulcrum.web.job;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Watch;
import fulcrum.analysis.balance.BalanceReport;
import fulcrum.analysis.live.LiveRun;
import fulcrum.analysis.live.Look;
import fulcrum.analysis.matrix.Matrix;
import fulcrum.analysis.matrix.MatrixReport;
import fulcrum.analysis.matrix.Pairings;
import fulcrum.analysis.odds.OddsQuestion;
import fulcrum.analysis.price.Item;
import fulcrum.analysis.price.PriceList;
import fulcrum.analysis.price.PriceReport;
import fulcrum.analysis.run.Trace;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.solve.Problem;
import fulcrum.analysis.solve.Solve;
import fulcrum.analysis.sweep.Sweep;
import fulcrum.analysis.sweep.SweepReport;
import fulcrum.analysis.tune.Tuning;
import fulcrum.analysis.tune.TuningReport;
import fulcrum.analysis.variant.Grid;
import fulcrum.analysis.variant.Headline;
import fulcrum.analysis.variant.LabelColumn;
import fulcrum.analysis.variant.UnreadPaths;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Contender;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Numbers;
import fulcrum.result.Result;
import fulcrum.result.ShellLine;
import fulcrum.scenario.Words;
import fulcrum.web.edit.EditedScenario;
import fulcrum.web.edit.Folder;
import fulcrum.web.edit.Invocation;
import fulcrum.web.source.LineCounts;
import fulcrum.web.view.Answer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Answers a question by the same calls as the command of the same name, with the same defaults. */
public final class Analyses {
    private static final long MOST_TRIALS = 100_000_000;
    private static final int MOST_CELLS = 1_000;
    private static final int MOST_CONFLICTS = 5_000;

    private final Folder folder;
    private final LiveRun live = new LiveRun();

    public Analyses(Folder folder) {
        this.folder = folder;
    }

    public Answer answer(Question question, Watch watch, Consumer<Answer> interim) {
        try {
            return inquire(question, watch, interim);
        } catch (Refusal refusal) {
            throw new Refusal(folder.shortened(String.valueOf(refusal.getMessage())));
        }
    }

    private Answer inquire(Question question, Watch watch, Consumer<Answer> interim) {
        return switch (question.verb()) {
            case RUN -> new Inquiry(question, watch).run(interim);
            case SWEEP -> new Inquiry(question, watch).sweep();
            case TRACE -> new Inquiry(question, watch).trace();
            case TUNE -> new Inquiry(question, watch).tune();
            case REPORT -> new Inquiry(question, watch).report();
            case MATRIX -> new Inquiry(question, watch).matrix();
            case PRICE -> new Inquiry(question, watch).price();
            case SOLVE -> new Inquiry(question, watch).solve();
            case ODDS -> odds(question, watch);
        };
    }

    public LineCounts lineCounts(EditedScenario edited) {
        Scenario scenario = playable(edited.playable());
        return LineCounts.of(scenario, Effort.savedSeed(scenario), edited::nameOf);
    }

    private static Answer odds(Question question, Watch watch) {
        List<String> rolls = question.all("roll");
        if (rolls.isEmpty()) {
            throw new Refusal("Type a roll, such as 3d6+2.");
        }
        Result result = new OddsQuestion(rolls, question.first("vs"))
                .answer(Effort.of(new Effort.Exact()).withWatch(watch));
        List<String> words = new ArrayList<>(List.of("odds"));
        words.addAll(rolls);
        words.addAll(question.spelt("vs"));
        return Answer.of(result, ShellLine.of(words));
    }

    /** A block of trials cannot be stopped part way, so a trial's length bounds how soon a job gives way. */
    private static Scenario playable(Scenario scenario) {
        if (scenario.conflictsPlanned() > MOST_CONFLICTS) {
            throw new Refusal("The workbench plays at most " + Numbers.count(MOST_CONFLICTS, "conflict")
                    + " in a trial. Lower `sessions` or `repeat`, or use the command line.");
        }
        return scenario;
    }

    /** A question about a scenario. */
    private final class Inquiry {
        private final Question question;
        private final Watch watch;
        private final EditedScenario edited;
        private final Invocation invocation;
        private final Scenario scenario;

        Inquiry(Question question, Watch watch) {
            this.question = question;
            this.watch = watch;
            this.edited = new EditedScenario(folder, question.edits());
            this.invocation = edited.invocation();
            this.scenario = playable(invocation.scenario());
        }

        Answer run(Consumer<Answer> interim) {
            Optional<Scenario> baseline = Optional.ofNullable(question.baseline())
                    .map(pinned -> folder.source(question.edits().original().name(), pinned.yaml(), pinned.rules())
                            .named("the baseline"))
                    .map(source -> playable(Scenario.read(source)));
            long trials = trials(Effort.DEFAULT_TRIALS);
            // A core is left for the browser, which has each look to draw while the next is played.
            Effort effort = effort(trials).withThreads(Math.max(1, Effort.allCores() - 1));
            String command = baseline.flatMap(pinned -> edited.comparison(pinned, trials, effort.seed()))
                    .orElseGet(this::command);
            Look last = live.play(scenario, baseline, trials, effort, look -> interim.accept(Answer.of(look, command)));
            return Answer.of(last, command);
        }

        Answer sweep() {
            Saved.Options saved = Saved.of(scenario, "sweep");
            Grid grid = grid(saved);
            if (grid.exceeds(MOST_CELLS)) {
                throw new Refusal("The workbench sweeps at most " + Numbers.count(MOST_CELLS, "combination")
                        + ". For more, run:\n" + command("vary", "metric"));
            }
            List<Measured> shown = saved.shown(scenario, question.all("metric"));
            Sweep sweep = Sweep.of(scenario, grid, List.of(), effort(Sweep.usualTrials(grid)));
            return Answer.of(SweepReport.of(sweep, shown), command("vary", "metric"));
        }

        Answer trace() {
            Effort usual = effort(Effort.DEFAULT_TRIALS);
            Effort effort = usual.withSeed(question.count("seed").orElse(usual.seed()));
            Result story = question.first("where")
                    .map(condition -> Trace.where(scenario, condition, effort))
                    .orElseGet(() -> Trace.of(scenario, effort));
            return Answer.of(story, command("where", "seed"));
        }

        Answer tune() {
            Tuning tuning = Tuning.of(
                    scenario,
                    grid(Saved.of(scenario, "tune")),
                    Saved.tuningTargets(scenario, question.all("target")),
                    effort(Tuning.USUAL_TRIALS));
            Map<String, String> cure = new LinkedHashMap<>();
            List<Integer> unread = UnreadPaths.axes(tuning.grid(), scenario);
            tuning.changes(axis -> !unread.contains(axis))
                    .forEach(change -> cure.put(change.path(), change.value().shown()));
            return new Answer(
                    TuningReport.checked(tuning, effort(Tuning.USUAL_TRIALS)),
                    command("vary", "target"),
                    Optional.empty(),
                    cure,
                    List.of());
        }

        Answer report() {
            Answer report = Answer.of(BalanceReport.of(scenario, effort(Effort.DEFAULT_TRIALS)), command());
            return invocation.readsAFile() || report.result().findings().isEmpty()
                    ? report
                    : report.withNote("The commands under the findings read "
                            + question.edits().original().name()
                            + ", which does not hold this scenario yet. Save it before you run them.");
        }

        Answer matrix() {
            List<Contender> rows = Contender.parse(
                    scenario, question.required("rows", "Say who plays: a roster, or names with commas between."));
            Pairings pairings = Pairings.of(
                    scenario,
                    rows,
                    question.first("columns")
                            .map(who -> Contender.parse(scenario, who))
                            .orElse(rows));
            Matrix matrix =
                    Matrix.of(pairings, pairings.metric(Gauge.SCORE.name()), effortForEach(pairings.usualTrials()));
            return Answer.of(
                    new MatrixReport(pairings, question.first("label")).of(matrix),
                    command("rows", "columns", "label"));
        }

        Answer price() {
            String currency = question.required("in", "Say which number to pay in, such as a character's hit points.");
            List<Item> items = question.first("vary")
                    .map(typed -> Item.vary(scenario, typed))
                    .orElseGet(() -> Item.ofSheet(scenario, currency));
            Optional<LabelColumn> labels =
                    question.first("label").map(name -> PriceReport.labels(scenario, name, items));
            PriceList list = PriceList.of(
                    scenario, items, currency, Headline.of(scenario), effortForEach(PriceList.usualTrials(items)));
            return Answer.of(new PriceReport(list, labels).result(), command("in", "vary", "label"));
        }

        Answer solve() {
            Problem problem = question.first("for")
                    .map(name -> Problem.reply(scenario, name))
                    .orElseGet(() -> Problem.bothSides(scenario));
            return Answer.of(Solve.of(problem, effort(Effort.DEFAULT_TRIALS)), command("for"));
        }

        /** The file's {@code trials} are meant for one run, and could make a job of many matches endless. */
        private Effort effortForEach(long trials) {
            return effort(trials).withDepth(new Effort.Trials(trials));
        }

        private Grid grid(Saved.Options saved) {
            Grid grid = saved.grid(question.all("vary"), typed -> Variation.parse(scenario, typed));
            if (grid.axes().isEmpty()) {
                throw new Refusal("Say what to vary, or press the button beside any control.");
            }
            return grid;
        }

        private long trials(long usual) {
            long trials = Effort.savedTrials(scenario, usual).count();
            if (trials > MOST_TRIALS) {
                throw new Refusal("The workbench plays at most " + Numbers.count(MOST_TRIALS, "trial")
                        + ". Lower `trials`, or use the command line.");
            }
            return trials;
        }

        private Effort effort(long usualTrials) {
            return new Effort(
                    new Effort.Trials(trials(usualTrials)), Effort.savedSeed(scenario), Effort.allCores(), watch);
        }

        private String command(String... options) {
            return invocation.command(Words.of(question.verb()), question.spelt(options));
        }
    }
}
