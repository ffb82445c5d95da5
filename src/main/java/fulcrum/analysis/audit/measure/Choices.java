package fulcrum.analysis.audit.measure;

import fulcrum.analysis.Histogram;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.search.Plan;
import fulcrum.analysis.search.SearchGoal;
import fulcrum.analysis.search.StrategySearch;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import fulcrum.strategy.Action;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What one side's decisions are worth, against the file's opponents. Each figure is played when it is first asked for. */
public final class Choices {
    /**
     * Taking one action whenever it is legal, with the best of the picks that were tried.
     *
     * @param score empty if the conflict then never ends
     */
    public record Always(Action action, Playbook playbook, Optional<Matches.Score> score) {}

    private static final String DRAFT = "audited";
    private static final String ENDLESS = "does not end";
    private static final int KNOWN_LINES = 2;

    /** A search takes one part in so many of what is left, and is no use if it can try fewer strategies than this. */
    private static final int SEARCHES = 4;

    private static final int SHORTEST_SEARCH = 30;

    /** Gaps of one in a hundred take this many times the usual trials. */
    private static final int CLOSER = 4;

    private final Evidence evidence;
    private final Scenario scenario;
    private final Side side;
    private final Matches matches;
    private final Map<String, Playbook> library;
    private final Map<String, Estimate> named = new LinkedHashMap<>();
    private final Matches.Score written;
    private final Playbook champion;
    private final Measurement usage;
    private final List<Plan> found = new ArrayList<>();
    private final Map<Decision, List<Always>> always = new HashMap<>();
    private final Map<Decision, List<List<Estimate>>> replies = new HashMap<>();
    private final Map<Set<Option>, Optional<Estimate>> best = new HashMap<>();

    private Choices(Evidence evidence, Side side, Matches matches) {
        this.evidence = evidence;
        this.scenario = evidence.scenario();
        this.side = side;
        this.matches = matches;
        library = Playbook.library(scenario);
        deal("named");
        written = matches.scores(List.of(new Matches.Setup(() -> scenario, side.members())))
                .get(0)
                .orElseThrow();
        List<String> names = List.copyOf(library.keySet());
        List<Outcome<Matches.Score>> scores = matches.scores(library.values().stream()
                .map(playbook -> setup(playbook, Play.AS_WRITTEN))
                .toList());
        for (int i = 0; i < names.size(); i++) {
            String name = names.get(i);
            scores.get(i).value().ifPresent(score -> named.put(name, score.score()));
        }
        champion = bestNamed()
                .map(library::get)
                .orElseGet(
                        () -> Playbook.of(scenario.game(), side.members().get(0).strategy()));
        usage = matches.roughly(
                playing(scenario, side, champion),
                Play.AS_WRITTEN
                        .watching(Play.Watch.ACTIONS)
                        .measuringOnly(List.of(side.alliances().score())));
    }

    static List<Choices> of(Evidence evidence) {
        if (evidence.scenario().game().decisions().isEmpty()) {
            return List.of();
        }
        Matches matches = evidence.matches(Evidence.Part.CHOICES);
        return Side.all(evidence.scenario()).stream()
                .map(side -> new Choices(evidence, side, matches))
                .toList();
    }

    public Side side() {
        return side;
    }

    public Matches.Score written() {
        return written;
    }

    /** The side's score when all of it plays each strategy that the scenario can name. */
    public Map<String, Estimate> named() {
        return named;
    }

    public Optional<String> bestNamed() {
        return named.entrySet().stream()
                .max(Comparator.comparingDouble(entry -> entry.getValue().value()))
                .map(Map.Entry::getKey);
    }

    /** Those at which the side ever has two actions to choose from. */
    public List<Decision> decisions() {
        return scenario.game().decisions().stream()
                .filter(decision ->
                        evidence.concerns(decision) && legal(decision).size() > 1)
                .toList();
    }

    public List<Action> legal(Decision decision) {
        return decision.actions().stream()
                .filter(action -> timesLegal(decision, action) > 0)
                .toList();
    }

    /** In an average trial. */
    public double timesLegal(Decision decision, Action action) {
        return side.members().stream()
                .map(actor -> Histogram.of(usage, Agent.actionObservation(actor.name(), decision, action)))
                .mapToDouble(counts -> counts.perTrial(0) + counts.perTrial(1))
                .sum();
    }

    /** For each legal action that a line can name. */
    public List<Always> always(Decision decision) {
        if (!always.containsKey(decision)) {
            always.put(
                    decision,
                    legal(decision).stream()
                            .flatMap(action -> always(decision, action).stream())
                            .toList());
        }
        return Objects.requireNonNull(always.get(decision));
    }

    /**
     * The score of each of {@link #always} when the other side always takes one action: a row for each of theirs. A
     * conflict that never ends counts as a tie.
     */
    public List<List<Estimate>> replies(Decision decision) {
        if (!replies.containsKey(decision)) {
            List<List<Estimate>> rows = new ArrayList<>();
            always(decision);
            deal("replies", decision);
            side.opponent()
                    .ifPresent(other -> always(decision).forEach(theirs -> {
                        Scenario against = theirs.playbook()
                                .playedBy(scenario, other.members(), Playbook.freeName(scenario, "opposing"));
                        rows.add(matches
                                .scores(always(decision).stream()
                                        .map(ours -> new Matches.Setup(
                                                () -> playing(against, side, ours.playbook()), side.members()))
                                        .toList())
                                .stream()
                                .map(outcome -> outcome.value()
                                        .map(Matches.Score::score)
                                        .orElse(Estimate.EVEN))
                                .toList());
                    }));
            replies.put(decision, rows);
        }
        return Objects.requireNonNull(replies.get(decision));
    }

    /** The score of the best named strategy, when it may use none of these. */
    public Estimate without(Collection<Option> options) {
        deal("without", names(options));
        return closely(setup(champion, side.forbidden(options)));
    }

    /** The best score of the known strategies that may use the option, and of each known line put first. */
    public Estimate using(Option option) {
        Set<Playbook> ways = new LinkedHashSet<>(List.of(champion));
        for (Option.Use use : option.uses()) {
            knownLines(use).forEach(line -> ways.add(first(use.decision(), line)));
            always(use.decision()).stream()
                    .filter(one ->
                            one.action().equals(use.action()) && one.score().isPresent())
                    .forEach(one -> ways.add(one.playbook()));
        }
        List<Playbook> tried = List.copyOf(ways);
        deal("using", option.name());
        List<Outcome<Matches.Score>> scores = matches.scores(
                tried.stream().map(playbook -> setup(playbook, Play.AS_WRITTEN)).toList());
        return closely(setup(tried.get(highest(scores)), Play.AS_WRITTEN));
    }

    public Estimate closely(Playbook playbook) {
        deal("closely");
        return closely(setup(playbook, Play.AS_WRITTEN));
    }

    /** With the best play that can be found without these options, unless none can be within the budget. */
    public Optional<Estimate> bestWithout(Set<Option> options) {
        if (!best.containsKey(options)) {
            deal("best", names(options));
            best.put(
                    options,
                    evidence.isQuick()
                            ? Optional.empty()
                            : matches.solved(scenario, side.forbidden(options), side, side.members())
                                    .map(Matches.Score::score)
                                    .or(() -> learned(side.forbidden(options))));
        }
        return Objects.requireNonNull(best.get(options));
    }

    /** As {@code strategy: strong} does where the solver cannot reach, starting from all that is known. */
    private Optional<Estimate> learned(Play play) {
        double work = matches.budget().left() / SEARCHES;
        if (work < SHORTEST_SEARCH * matches.usual().setUp()) {
            return Optional.empty();
        }
        matches.budget().charge(work);
        SearchGoal goal = new SearchGoal(
                side.members(),
                List.of(new SearchGoal.Opponent(scenario, 1)),
                play,
                side.alliances().score(),
                1);
        List<Plan> starts =
                Stream.concat(found.stream(), Plan.library(scenario).stream()).toList();
        Plan plan = StrategySearch.of(goal, starts, work / 2, matches.next()).plan();
        found.add(plan);
        return Optional.of(closely(setup(plan.playbook(), play)));
    }

    private Optional<Always> always(Decision decision, Action action) {
        deal("always", decision, action.name());
        Stream<String> own = switch (action.takes()) {
            case NOTHING -> Stream.of(action.name());
            case COUNT -> Stream.of(action.name() + " max", action.name() + " 1");
            case PICK -> Stream.of(action.name(), action.name() + " max");
            case NAME -> Stream.of();
        };
        Stream<String> known =
                knownLines(new Option.Use(decision, action)).map(line -> line.replaceFirst("\\s+if\\s.*", ""));
        List<Playbook> ways = Stream.concat(known, own)
                .distinct()
                .map(line -> first(decision, line))
                .toList();
        List<Outcome<Matches.Score>> scores = matches.scores(
                ways.stream().map(playbook -> setup(playbook, Play.AS_WRITTEN)).toList());
        if (scores.stream().anyMatch(score -> score.value().isPresent())) {
            int way = highest(scores);
            return Optional.of(new Always(action, ways.get(way), scores.get(way).value()));
        }
        return IntStream.range(0, ways.size())
                .filter(way -> scores.get(way).fault().orElse("").contains(ENDLESS))
                .mapToObj(way -> new Always(action, ways.get(way), Optional.empty()))
                .findFirst();
    }

    private void deal(Object... purpose) {
        matches.dealing(scenario.cast().indexOf(side.members().get(0)), Arrays.toString(purpose));
    }

    private static List<String> names(Collection<Option> options) {
        return options.stream().map(Option::name).sorted().toList();
    }

    private static int highest(List<Outcome<Matches.Score>> scores) {
        return IntStream.range(0, scores.size())
                .boxed()
                .max(Comparator.comparingDouble(i ->
                        scores.get(i).value().map(one -> one.score().value()).orElse(-1.0)))
                .orElseThrow();
    }

    private Stream<String> knownLines(Option.Use use) {
        return Stream.concat(Stream.of(champion), library.values().stream())
                .flatMap(playbook -> playbook.lines(use.decision()).stream())
                .filter(line -> Playbook.takes(use, line))
                .distinct()
                .limit(KNOWN_LINES);
    }

    private Playbook first(Decision decision, String line) {
        return champion.with(
                decision,
                Stream.concat(Stream.of(line), champion.lines(decision).stream())
                        .distinct()
                        .toList());
    }

    private Estimate closely(Matches.Setup setup) {
        return matches.scores(List.of(setup), CLOSER).get(0).orElseThrow().score();
    }

    private Matches.Setup setup(Playbook playbook, Play play) {
        return new Matches.Setup(() -> playing(scenario, side, playbook), play, side.members());
    }

    private static Scenario playing(Scenario scenario, Side side, Playbook playbook) {
        return playbook.playedBy(scenario, side.members(), Playbook.freeName(scenario, DRAFT));
    }
}
