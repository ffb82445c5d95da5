package fulcrum.analysis.audit;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Effort;
import fulcrum.analysis.builds.Arena;
import fulcrum.analysis.builds.Build;
import fulcrum.analysis.builds.Builds;
import fulcrum.analysis.builds.BuildsReport;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.options.Appraisal;
import fulcrum.analysis.options.OptionsReport;
import fulcrum.analysis.options.PlayBudget;
import fulcrum.analysis.tournament.Tournament;
import fulcrum.analysis.tournament.TournamentReport;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Actor;
import fulcrum.game.Camps;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.result.Block;
import fulcrum.result.Section;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** A scenario under audit, and the analyses that its detectors share. Each is played when it is first asked for. */
public final class Examination {
    /** The parts of the budget. What they leave is for following findings up. */
    static final double TOURNAMENT = 0.1;

    static final double OPTIONS = 0.35;
    static final double BUILDS = 0.25;
    static final double MIRROR = 0.01;

    private static final long MOST_TRIALS = 262_144;

    /** Luck is dealt by purpose, so that a figure is the same whichever detectors are run. */
    public enum Luck {
        TOURNAMENT,
        OPTIONS,
        BUILDS,
        MIRROR,
        FREE_LUNCH,
        TARGETS,
        RULINGS,
        CURES
    }

    private final Scenario written;
    private final Scenario scenario;
    private final Effort effort;
    private final double work;
    private final Workload workload;
    private final Map<Luck, Section> sections = new EnumMap<>(Luck.class);
    private final Supplier<Optional<Mirror>> mirror;
    private final Supplier<Optional<TournamentReport>> tournament = Suppliers.memoize(this::playTournament);
    private final Supplier<OptionsReport> options = Suppliers.memoize(this::appraiseOptions);
    private final Supplier<Optional<BuildsReport>> builds = Suppliers.memoize(this::rankBuilds);

    public Examination(Scenario written, double work, Effort effort) {
        this.written = written;
        this.scenario = Restaging.scripted(written);
        this.effort = effort;
        this.work = work;
        workload = Workload.of(scenario);
        mirror = Suppliers.memoize(() -> Mirror.of(scenario));
    }

    /** As the user gave it. */
    public Scenario written() {
        return written;
    }

    /** With no character left to the solver, which would have to solve each of thousands of variants. */
    public Scenario scenario() {
        return scenario;
    }

    public Workload workload() {
        return workload;
    }

    /** This share of the whole budget. */
    public double work(double share) {
        return share * work;
    }

    /** For each of so many matches, which have this share of the budget between them. */
    public Effort effort(Luck luck, Workload each, long matches, double share) {
        return Batch.stream(effort, luck.ordinal())
                .withDepth(new Effort.Trials(each.trialsEach(matches, work(share), MOST_TRIALS)));
    }

    public Optional<Mirror> mirror() {
        return mirror.get();
    }

    public Effort effortFor(Mirror equals) {
        return effort(Luck.MIRROR, Workload.of(equals.scenario()), 1, MIRROR);
    }

    public Optional<TournamentReport> tournament() {
        return tournament.get();
    }

    public OptionsReport options() {
        return options.get();
    }

    public Optional<BuildsReport> builds() {
        return builds.get();
    }

    /** The tables and charts of the analyses that were played. */
    List<Section> sections() {
        return List.copyOf(sections.values());
    }

    private Optional<TournamentReport> playTournament() {
        List<String> names = scenario.strategyNames();
        if (!Tournament.fits(Camps.of(scenario)) || names.size() < 2) {
            return Optional.empty();
        }
        Tournament entered = Tournament.of(
                scenario, names.stream().limit(Tournament.MOST_STRATEGIES / 4).toList());
        TournamentReport report =
                TournamentReport.play(entered, effort(Luck.TOURNAMENT, workload, entered.pairings(), TOURNAMENT));
        List<Block> blocks =
                new ArrayList<>(List.of(Block.paragraph(report.verdict()), report.ranking(), report.heatMap()));
        blocks.addAll(report.seats());
        sections.put(Luck.TOURNAMENT, new Section("Strategies", blocks));
        return Optional.of(report);
    }

    private OptionsReport appraiseOptions() {
        List<Camps> sides = Appraisal.sides(scenario);
        long matches = 7L * sides.size() * scenario.game().options().size();
        OptionsReport report = new OptionsReport(
                Appraisal.all(scenario, sides, PlayBudget.BRIEF, effort(Luck.OPTIONS, workload, matches, OPTIONS)));
        if (!report.appraisals().isEmpty()) {
            sections.put(Luck.OPTIONS, report.section());
        }
        return report;
    }

    private Optional<BuildsReport> rankBuilds() {
        Actor player = scenario.firstPlayer();
        if (scenario.game().creation(scenario, player).filter(Build::areFew).isEmpty()) {
            return Optional.empty();
        }
        Arena arena = Arena.of(scenario, player);
        BuildsReport report = new BuildsReport(
                Builds.within(work(BUILDS), arena, effort(Luck.BUILDS, workload, Builds.usualMatches(arena), BUILDS)));
        sections.put(
                Luck.BUILDS,
                Section.of(
                        "Builds",
                        Block.paragraph(report.verdict() + " " + report.method()),
                        report.ranking(),
                        report.worths(),
                        report.curves()));
        return Optional.of(report);
    }
}
