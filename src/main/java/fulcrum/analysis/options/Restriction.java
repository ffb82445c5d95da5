package fulcrum.analysis.options;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.PlanMatches;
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
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** Shares of the budget: for the game with nothing forbidden, for the bans, and for that game again. */
    private static final double AT_FIRST = 0.17;

    private static final double FOR_BANS = 0.56;
    private static final double AGAIN = 0.07;

    private final Rivalry rivalry;
    private final Supplier<PlanMatches> matches;
    private final PlayBudget budget;
    private final Effort effort;
    private final Queue<PlanMatches> games = new ConcurrentLinkedQueue<>();
    private final Map<Play, DoubleOracle> oracles = new ConcurrentHashMap<>();
    private final Played free;
    private final Map<String, Survey> surveys = new ConcurrentHashMap<>();

    /** @param alliances from the side whose score both play for and against */
    public Restriction(Scenario scenario, Alliances alliances, PlayBudget budget, Effort effort) {
        this(scenario, alliances, budget, effort, Optional.empty());
    }

    private Restriction(
            Scenario scenario, Alliances alliances, PlayBudget budget, Effort effort, Optional<Learned> before) {
        // Where the sides do not all adapt, the others play learned lists in place of `optimal`.
        Scenario scripted =
                alliances.opposed() ? ScenarioEdits.scripted(scenario) : StrongPlay.scripted(scenario, effort);
        Scenario whole = ScenarioEdits.playedOut(scripted);
        this.rivalry =
                Rivalry.of(whole, Alliances.around(whole, alliances.leader().name()));
        this.budget = budget;
        this.effort = effort;
        Optional<Estimate> solved = effort.depth() instanceof Effort.Exact
                ? Optional.of(rivalry.solved(effort.threads(), effort.watch()))
                : budget.states() > 0 ? rivalry.solvedWithin(budget.states(), effort) : Optional.empty();
        matches = Suppliers.memoize(rivalry::matches);
        if (solved.isEmpty()) {
            oracles.put(
                    Play.AS_WRITTEN,
                    before.map(known -> DoubleOracle.resumed(counted(Play.AS_WRITTEN), known, List.of(), effort))
                            .orElseGet(() -> DoubleOracle.of(counted(Play.AS_WRITTEN), effort)));
        }
        free = solved.map(value -> new Played(value, Optional.empty()))
                .orElseGet(() -> played(oracle(Play.AS_WRITTEN).learn(budget.work() * AT_FIRST)));
    }

    /** For a second look in a variant, starting from what was learned the first time, if anything was. */
    public static Restriction rechecking(Worth worth, Scenario variant, PlayBudget budget, Effort effort) {
        return new Restriction(variant, worth.scored(), budget, effort, worth.learned());
    }

    /** The work of all the learning so far. */
    public double spent() {
        return games.stream().mapToLong(game -> (long) game.work()).sum();
    }

    public boolean isSolved() {
        return free.learned().isEmpty();
    }

    /** Whether the side ever gets the chance. One that takes no decision is there if, on the same luck, anything differs. */
    public boolean applies(Ban ban) {
        if (ban.option().uses().isEmpty()) {
            return !quickSample(ban.play()).equals(quickSample(Play.AS_WRITTEN));
        }
        Survey survey = surveys.computeIfAbsent(
                ban.side().name(),
                unused -> Survey.of(rivalry.scenario(), ban.side().ours(), Play.AS_WRITTEN, effort.seed()));
        return ban.option().uses().stream().anyMatch(survey::offers);
    }

    public List<Worth> worths(List<Ban> bans) {
        if (isSolved()) {
            return worths(bans, free, each(bans, 0, this::solved));
        }
        List<Plan> library = Plan.library(rivalry.scenario());
        Map<Ban, Played> first = adapted(bans, free, Map.of(), library, budget.work() * FOR_BANS, 0);
        if (first.isEmpty()) {
            return worths(bans, free, first);
        }
        // Whatever a side found under a ban, it can also play without one.
        Played with =
                played(oracle(Play.AS_WRITTEN).refine(mixed(bans.stream().map(first::get)), budget.work() * AGAIN));
        return worths(bans, with, adapted(bans, with, first, List.of(), budget.work() - spent(), 1));
    }

    private List<Worth> worths(List<Ban> bans, Played with, Map<Ban, Played> restricted) {
        return bans.stream()
                .map(ban -> new Worth(
                        ban.option(),
                        ban.side(),
                        scoreOf(ban.side(), with),
                        scoreOf(ban.side(), restricted.getOrDefault(ban, with)),
                        rivalry.alliances(),
                        with.learned()))
                .toList();
    }

    private Played solved(Ban ban, Effort own) {
        return new Played(rivalry.with(ban.play()).solved(own.threads(), own.watch()), Optional.empty());
    }

    /**
     * Learns under each ban that is felt, sharing out the work.
     *
     * @param earlier what the first pass learned, from which the second goes on
     */
    private Map<Ban, Played> adapted(
            List<Ban> bans, Played with, Map<Ban, Played> earlier, List<Plan> library, double work, int pass) {
        double before = spent();
        Learned whole = with.learned().orElseThrow();
        List<Plan> known = Stream.concat(
                        library.stream(),
                        mixed(Stream.concat(Stream.of(with), bans.stream().map(earlier::get))).stream())
                .toList();
        List<Ban> used = bans.stream()
                .filter(ban -> earlier.containsKey(ban) || mayUse(ban, whole))
                .toList();
        Map<Ban, Boolean> matters = each(used, pass, (ban, own) -> {
            if (earlier.containsKey(ban)) {
                return true;
            }
            oracles.put(ban.play(), DoubleOracle.resumed(counted(ban.play()), whole, known, own));
            return isFelt(ban, with);
        });
        List<Ban> felt = used.stream()
                .filter(ban -> Boolean.TRUE.equals(matters.get(ban)))
                .toList();
        // One ban needs no more work than the game without it.
        double share = Math.min(budget.work() * AT_FIRST, (work - (spent() - before)) / Math.max(1, felt.size()));
        return each(
                felt,
                pass,
                (ban, unused) -> played(
                        earlier.containsKey(ban)
                                ? oracle(ban.play()).refine(known, share)
                                : oracle(ban.play()).learn(share)));
    }

    private boolean mayUse(Ban ban, Learned learned) {
        List<Option.Use> uses = ban.option().uses();
        return uses.isEmpty()
                || learned.mixes().get(isFirst(ban.side()) ? 0 : 1).plans().stream()
                        .anyMatch(plan -> uses.stream().anyMatch(plan::mayTake));
    }

    /** Where the strategies found so far do as well under a ban, more learning would only add its own noise. */
    private boolean isFelt(Ban ban, Played with) {
        Estimate loss = scoreOf(ban.side(), with)
                .minus(scoreOf(ban.side(), played(oracle(ban.play()).learned())));
        return loss.low() > 0 && loss.high() >= Worth.ALIVE;
    }

    /** The plans that either side mixes in any of these. */
    private static List<Plan> mixed(Stream<@Nullable Played> played) {
        return played.filter(Objects::nonNull)
                .flatMap(one -> one.learned().stream())
                .flatMap(learned -> learned.mixedPlans().stream())
                .distinct()
                .toList();
    }

    private DoubleOracle oracle(Play play) {
        return Objects.requireNonNull(oracles.get(play));
    }

    private PlanMatches counted(Play play) {
        PlanMatches game = matches.get().under(play);
        games.add(game);
        return game;
    }

    /** Side by side, each with luck of its own. */
    private <T> Map<Ban, T> each(List<Ban> bans, int stream, BiFunction<Ban, Effort, T> work) {
        Effort share = Batch.stream(bans.size() > 1 ? effort.withThreads(1) : effort, 2 * DoubleOracle.FRESH + stream);
        List<T> results =
                Batch.inParallel(bans, effort, ban -> work.apply(ban, Batch.stream(share, bans.indexOf(ban))));
        return bans.stream().collect(Collectors.toMap(ban -> ban, ban -> results.get(bans.indexOf(ban))));
    }

    private boolean isFirst(Alliances side) {
        return side.ours().stream()
                .anyMatch(actor ->
                        actor.name().equals(rivalry.alliances().leader().name()));
    }

    private Estimate scoreOf(Alliances side, Played played) {
        return isFirst(side) ? played.value() : played.value().complement();
    }

    private static Played played(Learned learned) {
        return new Played(learned.value(), Optional.of(learned));
    }

    private List<Optional<Estimate>> quickSample(Play play) {
        return Measurement.of(rivalry.scenario(), play, effort.withDepth(new Effort.Trials(Workload.BATCH / 4)))
                .estimates();
    }
}
