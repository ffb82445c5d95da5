package fulcrum.analysis.audit;

import fulcrum.analysis.Effort;
import fulcrum.analysis.audit.detectors.DeadOption;
import fulcrum.analysis.audit.detectors.DominantOption;
import fulcrum.analysis.audit.detectors.DominantStrategy;
import fulcrum.analysis.audit.detectors.DumpStat;
import fulcrum.analysis.audit.detectors.EndlessGrowth;
import fulcrum.analysis.audit.detectors.EndlessStall;
import fulcrum.analysis.audit.detectors.FirstPlayerEdge;
import fulcrum.analysis.audit.detectors.FreeLunch;
import fulcrum.analysis.audit.detectors.FrequentTies;
import fulcrum.analysis.audit.detectors.GodStat;
import fulcrum.analysis.audit.detectors.IdleChoice;
import fulcrum.analysis.audit.detectors.Lopsided;
import fulcrum.analysis.audit.detectors.LuckSwampsStats;
import fulcrum.analysis.audit.detectors.MissedTarget;
import fulcrum.analysis.audit.detectors.Outplayed;
import fulcrum.analysis.audit.detectors.SelfWideningLead;
import fulcrum.analysis.audit.measure.Budget;
import fulcrum.analysis.audit.measure.Cost;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.variant.Variation;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.input.Refusal;
import fulcrum.result.Finding.Severity;
import fulcrum.scenario.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The search for flaws.
 *
 * @param seconds the budget, as the time that it takes one core; it is spent by counting, never by the clock
 */
public record Audit(List<Detector> detectors, int seconds) {
    public static final int USUAL_SECONDS = 15;

    /** Those that play only mirrors, and so are cheap enough to try under every other ruling. */
    static final List<Detector> OF_MIRRORS =
            List.of(new FirstPlayerEdge(), new FrequentTies(), SelfWideningLead.DEATH_SPIRAL);

    /** In the order in which they are played, and in which findings of one severity are told. */
    public static final List<Detector> DETECTORS = Stream.concat(
                    OF_MIRRORS.stream(),
                    Stream.of(
                            new MissedTarget(),
                            new Lopsided(),
                            SelfWideningLead.RUNAWAY_LEADER,
                            new FreeLunch(),
                            new Outplayed(),
                            new GodStat(),
                            new DumpStat(),
                            new LuckSwampsStats(),
                            new EndlessStall(),
                            new DominantOption(),
                            new DeadOption(),
                            new IdleChoice(),
                            new EndlessGrowth(),
                            new DominantStrategy()))
            .toList();

    /** What earlier versions called a detector. */
    private static final Map<String, String> FORMER_NAMES = Map.of("seat-advantage", "first-player-edge");

    /** Of the budget: what is kept for following up, however much the detectors spend, and what rulings may take. */
    private static final double FOR_CURES = 0.4;

    private static final double FOR_RULINGS = 0.12;
    private static final double FOR_EVENING = 0.25;

    /** On top of the budget: for lists that stand in for {@code optimal} and {@code strong}, in thousands of variants. */
    private static final double FOR_LEARNING = 0.4;

    /**
     * @param cures for the findings that one was found for
     * @param idleRulings the names of those that were seen to make no difference here
     * @param underRulings the flaws that are not there, and that each other ruling would bring
     */
    public record Report(
            List<Detection> detections,
            Map<Detection, Cure> cures,
            Set<String> idleRulings,
            Map<String, List<Detection>> underRulings) {
        public List<Detection> faults() {
            return detections.stream().filter(one -> one.severity().isFault()).toList();
        }
    }

    /** The usual budget, or less for someone who asks for fewer trials than usual, and so for a quick look. */
    public static Audit inStepWith(Effort effort) {
        double share =
                effort.depth() instanceof Effort.Trials trials ? (double) trials.count() / Effort.DEFAULT_TRIALS : 1;
        return new Audit(DETECTORS, (int) Math.ceil(USUAL_SECONDS * Math.min(1, share)));
    }

    /** With only the detectors that the user names, or all if they name none. */
    public Audit only(List<String> names) {
        List<String> known = detectors.stream().map(Detector::name).toList();
        Set<String> keys = new HashSet<>();
        for (String name : names) {
            String key = FORMER_NAMES.getOrDefault(Words.key(name), Words.key(name));
            if (!known.contains(key)) {
                throw new Refusal(Words.unknown("detector", name, known));
            }
            keys.add(key);
        }
        return new Audit(
                detectors.stream()
                        .filter(one -> keys.isEmpty() || keys.contains(one.name()))
                        .toList(),
                seconds);
    }

    /** What may be measured of the scenario, on this budget. */
    public Evidence evidence(Scenario scenario, Effort effort) {
        Scenario scripted = seconds == 0
                ? ScenarioEdits.scripted(scenario)
                : StrongPlay.scripted(scenario, FOR_LEARNING * seconds * Budget.SECOND, effort);
        Cost cost = Cost.of(scripted);
        return new Evidence(scripted, cost, seconds * Budget.SECOND, effort);
    }

    /** @throws CancellationException if it is stopped, since half an audit would pass for a clean one */
    public List<Detection> detect(Evidence evidence) {
        return detectors.stream()
                .flatMap(detector -> Detection.of(detector, evidence).stream())
                .sorted(Comparator.comparing(Detection::severity))
                .toList();
    }

    /** With each finding followed up. */
    public Report of(Evidence evidence) {
        List<Detection> detections = detect(evidence);
        double whole = seconds * Budget.SECOND;
        Budget forRulings = new Budget(FOR_RULINGS * whole);
        Levers levers = new Levers(evidence, forRulings);
        Set<String> idle = new HashSet<>();
        Map<String, List<Detection>> brought = new LinkedHashMap<>();
        Budget.ifItFits(() -> {
            levers.rulings().stream().filter(path -> !levers.bears(path)).forEach(path -> idle.add(path.name()));
            levers.rulings().stream()
                    .filter(levers::bears)
                    .forEach(path -> tryRuling(path, evidence, detections, forRulings, brought));
            return true;
        });

        List<Detection> curable = detections.stream()
                .filter(one ->
                        one.severity().needsAction() && one.diagnosis().figure().isPresent())
                .toList();
        Map<Detection, Cure> cures = new LinkedHashMap<>();
        double left = Math.max(FOR_CURES * whole, (1 - FOR_RULINGS) * whole - evidence.spent());
        // A huge scenario has been written down twice by now, once to judge its cost and once to play it.
        left -= 2 * evidence.cost().setUp();
        for (int i = 0; i < curable.size(); i++) {
            Detection fault = curable.get(i);
            double share = left / (curable.size() - i);
            // Characters have more values than rules do, and changing one leaves less to check.
            double toSearch = fault.detector() instanceof Lopsided ? Math.max(share, FOR_EVENING * whole) : share / 2;
            Budget search = new Budget(toSearch);
            Budget checks = new Budget(share);
            new CureSearch(evidence, fault, detections, search, checks)
                    .among(paths(fault, levers, evidence.unchanged())
                            .filter(path -> !idle.contains(path.name()))
                            .toList())
                    .ifPresent(cure -> cures.put(fault, cure));
            left -= toSearch - search.left() + share - checks.left();
        }
        return new Report(detections, cures, idle, brought);
    }

    private static Stream<Variation> paths(Detection fault, Levers levers, Scenario scenario) {
        if (fault.detector() instanceof Lopsided) {
            return levers.characters().stream();
        }
        if (fault.detector() instanceof MissedTarget) {
            // The file may say which values its designer is willing to change.
            List<Variation> saved = Saved.of(scenario, "tune").vary();
            return saved.isEmpty()
                    ? Stream.concat(levers.characters().stream(), levers.settings("").stream())
                    : saved.stream()
                            .map(path -> new Variation(
                                    path.name(),
                                    path.slot(),
                                    IntStream.range(0, path.size())
                                            .filter(i -> path.distance(i) > 0)
                                            .boxed()
                                            .sorted(Comparator.comparingDouble(path::distance))
                                            .map(path.values()::get)
                                            .toList()));
        }
        return levers.settings(fault.diagnosis().sentence()).stream();
    }

    private void tryRuling(
            Variation path,
            Evidence evidence,
            List<Detection> before,
            Budget budget,
            Map<String, List<Detection>> brought) {
        for (int i = 0; i < path.size(); i++) {
            String label = path.label(i);
            budget.spend(evidence.cost().checking());
            ScenarioEdits.ifSound(evidence.unchanged(), List.of(path.change(i))).ifPresent(variant -> {
                Evidence quick = evidence.quickCheck(variant, budget, Optional.empty());
                List<Detection> flaws = OF_MIRRORS.stream()
                        .filter(detector -> before.stream()
                                .anyMatch(was -> was.detector().name().equals(detector.name())
                                        && !was.severity().needsAction()))
                        .flatMap(detector -> Detection.of(detector, quick).stream())
                        .filter(found -> found.severity() == Severity.FLAW)
                        .toList();
                if (!flaws.isEmpty()) {
                    brought.put(label, flaws);
                }
            });
        }
    }
}
