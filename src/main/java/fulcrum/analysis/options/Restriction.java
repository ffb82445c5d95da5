package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.Survey;
import fulcrum.analysis.strong.DoubleOracle;
import fulcrum.analysis.strong.Learned;
import fulcrum.analysis.strong.Rivalry;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import fulcrum.strategy.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A scenario in which one side at a time is forbidden an option. Both sides adapt, to the game with the option and to the
 * game without: perfectly if the effort is exact or the game is small, and otherwise by learning.
 */
public final class Restriction {
    /** How a game comes out. It is solved if nothing was learned. */
    private record Played(Estimate value, Optional<Learned> learned) {}

    /** An option, and whom it is taken from. */
    public record Ban(Option option, Alliances side) {
        Play play() {
            return Play.AS_WRITTEN.forbidding(option, side.ours());
        }
    }

    private final Rivalry rivalry;
    private final PlayBudget budget;
    private final Effort effort;
    private final Played free;
    private final Map<String, Survey> surveys = new ConcurrentHashMap<>();

    /** @param camps from the side whose score both play for and against */
    public Restriction(Scenario scenario, Alliances camps, PlayBudget budget, Effort effort) {
        this(scenario, camps, budget, effort, Optional.empty());
    }

    private Restriction(
            Scenario scenario, Alliances camps, PlayBudget budget, Effort effort, Optional<Learned> before) {
        // Where the sides do not all adapt, the others play learned lists in place of `optimal`.
        Scenario scripted = camps.opposed() ? ScenarioEdits.scripted(scenario) : StrongPlay.scripted(scenario, effort);
        Scenario whole = ScenarioEdits.playedOut(scripted);
        this.rivalry = Rivalry.of(whole, Alliances.around(whole, camps.leader().name()));
        this.budget = budget;
        this.effort = effort;
        Optional<Estimate> solved = effort.depth() instanceof Effort.Exact
                ? Optional.of(rivalry.solved(effort.threads(), effort.watch()))
                : budget.states() > 0 ? rivalry.solvedWithin(budget.states(), effort) : Optional.empty();
        free = solved.map(value -> new Played(value, Optional.empty()))
                .orElseGet(() -> played(before.map(known ->
                                DoubleOracle.relearn(rivalry, known, known.plans(), budget.workToAdapt(), effort))
                        .orElseGet(() -> DoubleOracle.learn(rivalry, budget.work(), effort))));
    }

    /** For a quick second look in a variant, starting from what was learned the first time. */
    public static Restriction rechecking(Worth worth, Scenario variant, Effort effort) {
        return new Restriction(variant, worth.scored(), PlayBudget.BRIEF, effort, worth.learned());
    }

    public boolean isSolved() {
        return free.learned().isEmpty();
    }

    /** Whether the side ever gets the chance. One that takes no decision is there if, on the same luck, anything differs. */
    public boolean applies(Ban ban) {
        if (ban.option().uses().isEmpty()) {
            return !glance(ban.play()).equals(glance(Play.AS_WRITTEN));
        }
        Survey survey = surveys.computeIfAbsent(
                ban.side().name(),
                unused -> Survey.of(rivalry.scenario(), ban.side().ours(), Play.AS_WRITTEN, effort.seed()));
        return ban.option().uses().stream().anyMatch(survey::offers);
    }

    public List<Worth> worths(List<Ban> bans) {
        Map<Ban, Played> restricted = new HashMap<>();
        restrict(bans, free, isSolved() ? List.of() : Plan.library(rivalry.scenario()), 0, restricted);
        Played whole = free;
        if (free.learned().isPresent()) {
            // Whatever a side found under a ban, it can also play without one.
            List<Plan> found = Stream.concat(Stream.of(free), bans.stream().map(restricted::get))
                    .filter(Objects::nonNull)
                    .flatMap(played -> played.learned().orElseThrow().plans().stream())
                    .toList();
            whole = played(DoubleOracle.relearn(
                    rivalry, free.learned().get(), found, budget.work(), Batch.stream(effort, DoubleOracle.FRESH)));
            restrict(bans, whole, whole.learned().orElseThrow().plans(), 1, restricted);
        }
        Played with = whole;
        return bans.stream()
                .map(ban -> new Worth(
                        ban.option(),
                        ban.side(),
                        scoreOf(ban.side(), with),
                        scoreOf(ban.side(), restricted.getOrDefault(ban, with)),
                        rivalry.camps(),
                        with.learned()))
                .toList();
    }

    /** Plays under each ban that would make a difference. */
    private void restrict(List<Ban> bans, Played from, List<Plan> known, int pass, Map<Ban, Played> restricted) {
        Effort each = bans.size() > 1 ? effort.withThreads(1) : effort;
        List<Optional<Played>> results = Batch.abreast(bans, effort, ban -> {
            Effort own = Batch.stream(each, (pass + 2) * DoubleOracle.FRESH + bans.indexOf(ban));
            // A second pass goes on from the first, and borrows what the game without bans has found since.
            return Optional.of(restricted.getOrDefault(ban, from))
                    .filter(unused -> isFelt(ban, from, own))
                    .map(start -> adapted(ban.play(), start, known, own));
        });
        for (int i = 0; i < bans.size(); i++) {
            Ban ban = bans.get(i);
            restricted.remove(ban);
            results.get(i).ifPresent(played -> restricted.put(ban, played));
        }
    }

    private Played adapted(Play play, Played from, List<Plan> known, Effort own) {
        Rivalry banned = rivalry.with(play);
        return from.learned()
                .map(learned -> played(DoubleOracle.relearn(banned, learned, known, budget.workToAdapt(), own)))
                .orElseGet(() -> new Played(banned.solved(own.threads(), own.watch()), Optional.empty()));
    }

    /** Where the strategies found so far do as well under a ban, more learning would only add its own noise. */
    private boolean isFelt(Ban ban, Played played, Effort own) {
        return played.learned()
                .map(learned -> DoubleOracle.withoutLearning(rivalry.with(ban.play()), learned, own))
                .map(value ->
                        scoreOf(ban.side(), played).minus(scoreOf(ban.side(), new Played(value, Optional.empty()))))
                .map(loss -> loss.low() > 0)
                .orElse(true);
    }

    private boolean isFirst(Alliances side) {
        return side.ours().stream()
                .anyMatch(actor -> actor.name().equals(rivalry.camps().leader().name()));
    }

    private Estimate scoreOf(Alliances side, Played played) {
        return isFirst(side) ? played.value() : played.value().complement();
    }

    private static Played played(Learned learned) {
        return new Played(learned.value(), Optional.of(learned));
    }

    private List<Optional<Estimate>> glance(Play play) {
        return Measurement.of(rivalry.scenario(), play, effort.withDepth(new Effort.Trials(Workload.BATCH / 4)))
                .estimates();
    }
}
