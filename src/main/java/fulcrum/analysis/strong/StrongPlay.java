package fulcrum.analysis.strong;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import fulcrum.analysis.Effort;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Watch;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.PlanMatches;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Change;
import fulcrum.scenario.Source;
import fulcrum.strategy.Option;
import fulcrum.strategy.Strategies;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What {@code strategy: strong} comes to in one scenario. It depends on the file's seed and on nothing else: not on the
 * command, its trials or the machine.
 *
 * @param learned empty if it was solved
 * @param stillToGain for each side that learned, what one more search gained it
 */
public record StrongPlay(Optional<Learned> learned, List<Estimate> stillToGain) {
    /** A few seconds of solving. */
    public static final long MOST_STATES = 5_000_000;

    private static final double WORK = 20 * Workload.SECOND;
    private static final double WORK_TO_CHECK = 4 * Workload.SECOND;
    private static final StrongPlay SOLVED = new StrongPlay(Optional.empty(), List.of());

    /** @param texts of the files, which together with the changes decide the scenario */
    private record Key(List<String> texts, List<String> changes, String yaml, Map<String, Set<Option>> forbidden) {
        static Key of(Scenario scenario, Play play) {
            Stream<String> sheets = scenario.rosters().all().stream()
                    .map(roster -> roster.sheet().text());
            Stream<String> files = Stream.concat(scenario.sources().stream(), scenario.game().sources().stream())
                    .map(Source::text);
            return new Key(
                    Stream.concat(files, sheets).toList(),
                    scenario.changes().stream().map(Change::toString).toList(),
                    scenario.yaml(),
                    play.forbidden());
        }

        boolean isVariantOf(Key base) {
            return texts.equals(base.texts) && Collections.indexOfSubList(changes, base.changes) == 0;
        }
    }

    /** A command measures the same scenario many times over, and must not learn it each time. */
    private static final Cache<Key, StrongPlay> KNOWN =
            CacheBuilder.newBuilder().maximumSize(2_000).build();

    /** Of the characters whose strategy is {@code strong} or {@code optimal}. There must be one. */
    public static StrongPlay of(Scenario scenario, Play play, int threads, Watch watch) {
        Key key = Key.of(scenario, play);
        StrongPlay strong = KNOWN.getIfPresent(key);
        if (strong == null) {
            strong = workOut(
                    scenario,
                    play,
                    new Effort(new Effort.Exact(), Effort.savedSeed(scenario), threads, quietly(watch)));
            KNOWN.put(key, strong);
        }
        return strong;
    }

    /** The scenario with each strong character optimal, whatever it takes to solve. */
    public static Scenario perfected(Scenario scenario) {
        List<Actor> strong = scenario.cast().stream().filter(Actor::isStrong).toList();
        return strong.isEmpty() ? scenario : scenario.with(ScenarioEdits.playing(strong, Strategies.OPTIMAL));
    }

    /** What its strong characters have learned, unless it has none or they are solved. */
    public static Optional<Learned> learnedIn(Scenario scenario, Play play, int threads, Watch watch) {
        // A character who must play perfectly can do so only against others who are solved too.
        boolean mustSolve = scenario.cast().stream().anyMatch(actor -> actor.isOptimal() && !actor.isStrong());
        return mustSolve || scenario.cast().stream().noneMatch(Actor::isStrong)
                ? Optional.empty()
                : of(scenario, play, threads, watch).learned();
    }

    /**
     * The scenario with each strong or optimal character playing a learned priority list, for a question that plays too
     * many variants to solve each.
     */
    public static Scenario scripted(Scenario scenario, Effort effort) {
        return scripted(scenario, WORK, effort);
    }

    /** Likewise, with about this much work for the learning. */
    public static Scenario scripted(Scenario scenario, double work, Effort effort) {
        if (!scenario.hasPerfectPlayers()) {
            return scenario;
        }
        Effort own = effort.withSeed(Effort.savedSeed(scenario)).withWatch(quietly(effort.watch()));
        return Optional.ofNullable(KNOWN.getIfPresent(Key.of(scenario, Play.AS_WRITTEN)))
                .flatMap(StrongPlay::learned)
                .orElseGet(() -> DoubleOracle.of(
                                rivalry(scenario, Play.AS_WRITTEN).matches(), own)
                        .learn(work))
                .playedIn(scenario);
    }

    /**
     * The scenario with both sides playing as well as this budget allows: all {@code optimal} if it can be solved within
     * so many states, and otherwise playing what they learn.
     *
     * @param alliances from the side whose score both play for and against
     */
    public static Scenario forBoth(Scenario scenario, Alliances alliances, long states, double work, Effort effort) {
        Rivalry rivalry = Rivalry.of(scenario, alliances).scripted();
        Effort own = effort.withWatch(quietly(effort.watch()));
        return rivalry.solvedWithin(states, own).isPresent()
                ? rivalry.scenario().with(ScenarioEdits.playing(rivalry.adapting(), Strategies.OPTIMAL))
                : DoubleOracle.of(rivalry.matches(), own).learn(work).playedIn(rivalry.scenario());
    }

    /** What {@code strong} has come to so far, in this scenario and its variants. */
    public static List<String> notes(Scenario scenario) {
        if (KNOWN.size() == 0) {
            return List.of();
        }
        Key own = Key.of(scenario, Play.AS_WRITTEN);
        List<StrongPlay> all = KNOWN.asMap().entrySet().stream()
                .filter(entry -> entry.getKey().isVariantOf(own))
                .map(Map.Entry::getValue)
                .toList();
        long solved = all.stream().filter(StrongPlay::isSolved).count();
        Optional<Estimate> most = all.stream()
                .flatMap(strong -> strong.stillToGain().stream())
                .max(Comparator.comparingDouble(Estimate::value).thenComparingDouble(Estimate::high));
        if (most.isEmpty()) {
            return all.isEmpty() ? List.of() : List.of("`strong` was solved: it is perfect play here.");
        }
        return List.of((solved == 0
                        ? "`strong` was learned, as this is too large to solve quickly."
                        : "`strong` was solved in " + Numbers.count(solved, "variant") + ", and learned in "
                                + Numbers.count(all.size() - solved) + ".")
                + (all.stream().anyMatch(StrongPlay::mixes)
                        ? " A side that has learned several lists draws one for each trial."
                        : "")
                + " " + stillToGain(most.get(), Unit.RATE));
    }

    /** In a sentence, given the most that any side gained. */
    public static String stillToGain(Estimate most, Unit unit) {
        return (most.low() > 0
                        ? "One more search still gained a side " + Numbers.difference(most, unit)
                        : "One more search gained nothing measurable")
                + "; perfect play may gain more.";
    }

    public boolean isSolved() {
        return learned.isEmpty();
    }

    private boolean mixes() {
        return learned.stream().flatMap(one -> one.playable().stream()).anyMatch(mix -> mix.size() > 1);
    }

    private static StrongPlay workOut(Scenario scenario, Play play, Effort effort) {
        Rivalry rivalry = rivalry(scenario, play);
        if (rivalry.solvedWithin(MOST_STATES, effort).isPresent()) {
            return SOLVED;
        }
        PlanMatches matches = rivalry.matches();
        Learned learned = DoubleOracle.of(matches, effort).learn(WORK);
        return new StrongPlay(
                Optional.of(learned),
                DoubleOracle.stillToGain(
                        matches, learned, learned.playable(), WORK_TO_CHECK, Batch.stream(effort, DoubleOracle.FRESH)));
    }

    private static Rivalry rivalry(Scenario scenario, Play play) {
        Alliances alliances = PerfectPlay.campsOf(scenario);
        return new Rivalry(
                scenario,
                alliances,
                alliances.ours().stream().filter(Actor::isOptimal).toList(),
                alliances.theirs().stream().filter(Actor::isOptimal).toList(),
                alliances.score(),
                new Play(Set.of(), Set.of(), play.forbidden(), Set.of()));
    }

    /** The trials of learning are no part of the measurement that is being watched. */
    private static Watch quietly(Watch watch) {
        return new Watch() {
            @Override
            public void advance(long trials) {}

            @Override
            public boolean cancelled() {
                return watch.cancelled();
            }
        };
    }
}
