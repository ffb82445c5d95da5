package fulcrum.analysis.options;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.Survey;
import fulcrum.analysis.strong.DoubleOracle;
import fulcrum.analysis.strong.Learned;
import fulcrum.analysis.strong.Rivalry;
import fulcrum.analysis.strong.StrongPlay;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Camps;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.strategy.Option;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scenario in which one side at a time is forbidden an option. Both sides adapt, to the game with the option and to the
 * game without: perfectly if the effort is exact or the game is small, and otherwise by learning.
 */
public final class Restriction {
    /** How a game comes out. It is solved if nothing was learned. */
    private record Played(Estimate value, Optional<Learned> learned) {}

    /** An option, and whom it is taken from. */
    public record Ban(Option option, Camps side) {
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
    public Restriction(Scenario scenario, Camps camps, PlayBudget budget, Effort effort) {
        this(scenario, camps, budget, effort, Optional.empty());
    }

    private Restriction(Scenario scenario, Camps camps, PlayBudget budget, Effort effort, Optional<Learned> before) {
        // Where the sides do not all adapt, the others play learned lists in place of `optimal`.
        Scenario scripted = camps.opposed() ? Restaging.scripted(scenario) : StrongPlay.scripted(scenario, effort);
        Scenario whole = Restaging.playedOut(scripted);
        this.rivalry = Rivalry.of(whole, Camps.around(whole, camps.leader().name()));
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
        Survey asWritten = survey(rivalry.scenario(), ban.side(), "written");
        return ban.option().uses().stream().anyMatch(asWritten::offers) || isUsed(ban, free);
    }

    public List<Worth> worths(List<Ban> bans) {
        Map<Ban, Played> restricted = new HashMap<>();
        restrict(bans, free, restricted);
        Played whole = free;
        if (free.learned().isPresent()) {
            // Whatever a side found under a ban, it can also play without one.
            List<Plan> found = Stream.concat(Stream.of(free), bans.stream().map(restricted::get))
                    .filter(Objects::nonNull)
                    .flatMap(played -> played.learned().orElseThrow().plans().stream())
                    .toList();
            whole = played(DoubleOracle.relearn(
                    rivalry, free.learned().get(), found, budget.work() / 2, Batch.stream(effort, DoubleOracle.FRESH)));
            restrict(bans, whole, restricted);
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

    /** Plays under each new ban that would make a difference. */
    private void restrict(List<Ban> bans, Played from, Map<Ban, Played> restricted) {
        List<Ban> felt = bans.stream()
                .filter(ban -> !restricted.containsKey(ban) && (isSolved() || isUsed(ban, from)))
                .toList();
        Effort each = felt.size() > 1 ? effort.withThreads(1) : effort;
        List<Played> results = Batch.abreast(
                felt,
                effort,
                ban -> adapted(ban.play(), from, Batch.stream(each, 1 + DoubleOracle.FRESH + bans.indexOf(ban))));
        IntStream.range(0, felt.size()).forEach(i -> restricted.put(felt.get(i), results.get(i)));
    }

    private Played adapted(Play play, Played from, Effort own) {
        Rivalry banned = rivalry.with(play);
        return from.learned()
                .map(known -> played(DoubleOracle.relearn(
                        banned, known, Plan.library(rivalry.scenario()), budget.workToAdapt(), own)))
                .orElseGet(() -> new Played(banned.solved(own.threads(), own.watch()), Optional.empty()));
    }

    /** Whether a strategy that the side has learned could take the option. */
    private boolean isUsed(Ban ban, Played played) {
        List<Plan> plans = played.learned().stream()
                .flatMap(learned -> learned.sides().get(isFirst(ban.side()) ? 0 : 1).found().stream())
                .toList();
        return ban.option().uses().isEmpty()
                || plans.stream().anyMatch(plan -> {
                    Scenario playing = plan.playbook()
                            .playedBy(
                                    played.learned().orElseThrow().playedIn(rivalry.scenario()),
                                    ban.side().ours(),
                                    Playbook.freeName(rivalry.scenario(), "surveyed"));
                    return ban.option().uses().stream().anyMatch(survey(playing, ban.side(), playing.yaml())::takes);
                });
    }

    private Survey survey(Scenario scenario, Camps side, String key) {
        return surveys.computeIfAbsent(
                side.name() + ":" + key, unused -> Survey.of(scenario, side.ours(), Play.AS_WRITTEN, effort.seed()));
    }

    private boolean isFirst(Camps side) {
        return side.ours().stream()
                .anyMatch(actor -> actor.name().equals(rivalry.camps().leader().name()));
    }

    private Estimate scoreOf(Camps side, Played played) {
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
