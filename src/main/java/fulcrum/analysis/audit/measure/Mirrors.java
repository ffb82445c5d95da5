package fulcrum.analysis.audit.measure;

import com.google.common.base.Suppliers;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.variant.Outcome;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Conflict;
import fulcrum.game.Gauge;
import fulcrum.game.Harm;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Estimate;
import fulcrum.scenario.Field;
import fulcrum.scenario.Node;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Each kind of player character against an exact copy, in one conflict. Figures are means over them, and they are chosen
 * by their values, so that neither the order of a file nor its names can matter.
 */
public final class Mirrors {
    /** @param scenario whose cast is the two copies, in the order listed */
    public record Mirror(Scenario scenario, Actor model) {
        Side first() {
            return new Side(Alliances.of(scenario));
        }
    }

    /**
     * @param score of an equal who starts with the harm, in either place in the order
     * @param unhurt of one who does not: a half, unless both can win or both can lose
     */
    public record Hurt(Harm harm, Estimate score, double unhurt) {}

    /** The scores of the two places in the order, from the same trials. */
    public record Places(Estimate first, Estimate second, Estimate ties) {
        /** Whether what one does not get is the other's. */
        public boolean areZeroSum() {
            return Math.abs(first.value() + second.value() - 1) < ROUNDING;
        }
    }

    private static final double ROUNDING = 1e-9;

    private static final int MOST = 4;

    private final Evidence evidence;
    private final List<Mirror> all;
    private final Cost cost;
    private final Matches matches;
    private final Supplier<Places> written = Suppliers.memoize(this::play);
    private final Supplier<Optional<Matches.Score>> perfect = Suppliers.memoize(this::solve);

    private Mirrors(Evidence evidence, List<Mirror> all, Cost cost) {
        this.evidence = evidence;
        this.all = all;
        this.cost = cost;
        matches = evidence.matches(Evidence.Part.MIRRORS, cost);
    }

    static Mirrors of(Evidence evidence) {
        Scenario scenario = evidence.scenario();
        List<Actor> players =
                scenario.cast().stream().filter(scenario.game()::isPlayer).toList();
        Map<String, Actor> kinds = new TreeMap<>();
        (players.isEmpty() ? scenario.cast() : players)
                .forEach(actor -> kinds.putIfAbsent(
                        values(actor.values(), scenario.game().characterFields())
                                + actor.strategy().lists().values().stream()
                                        .flatMap(List::stream)
                                        .map(Line::text)
                                        .sorted()
                                        .toList(),
                        actor));
        List<Mirror> all = kinds.values().stream()
                .flatMap(model -> mirror(scenario, model).stream())
                .limit(MOST)
                .toList();
        Cost cost = all.isEmpty() ? evidence.cost() : Cost.of(all.get(0).scenario());
        evidence.budget(Evidence.Part.MIRRORS).charge(cost.setUp());
        return new Mirrors(evidence, all, cost);
    }

    /** In the smallest of the character's conflicts that has an opponent, and that two equals can play. */
    private static Optional<Mirror> mirror(Scenario scenario, Actor model) {
        List<Field<?>> scene = scenario.game().conflictFields().stream()
                .filter(field -> !field.equals(Conflict.SIDES))
                .toList();
        List<Conflict> conflicts = scenario.conflicts().stream()
                .filter(conflict -> conflict.sides().size() > 1)
                .sorted(Comparator.comparingInt(
                                (Conflict conflict) -> conflict.members().size())
                        .thenComparing(conflict -> values(conflict.values(), scene)))
                .toList();
        return ScenarioEdits.mirrored(scenario, model, conflicts).map(mirrored -> new Mirror(mirrored, model));
    }

    private static String values(fulcrum.scenario.FormValues values, List<Field<?>> fields) {
        return fields.stream()
                .map(field -> values.typed(field).map(Node::yaml).orElse(""))
                .collect(Collectors.joining("|"));
    }

    public List<Mirror> all() {
        return all;
    }

    Cost cost() {
        return cost;
    }

    public List<Actor> models() {
        return all.stream().map(Mirror::model).toList();
    }

    public Places asWritten() {
        return written.get();
    }

    /** Of the copy that is listed first, when both play perfectly, if they have decisions and the solver can reach that. */
    public Optional<Matches.Score> withPerfectPlay() {
        return perfect.get();
    }

    /** Whether the rules ask different decisions of the two places, as of a hero and a monster. */
    public boolean haveRoles() {
        List<Decision> decisions = evidence.scenario().game().decisions();
        return !decisions.isEmpty()
                && all.stream().anyMatch(mirror -> {
                    Measurement usage =
                            matches.roughly(mirror.scenario(), Play.AS_WRITTEN.watching(Play.Watch.ACTIONS));
                    return mirror.scenario().cast().stream()
                                    .map(copy -> decisions.stream()
                                            .filter(decision -> decision.actions().stream()
                                                    .anyMatch(action -> usage.observed(Agent.actionObservation(
                                                                            copy.name(), decision, action))
                                                                    .total()
                                                            > 0))
                                            .toList())
                                    .distinct()
                                    .count()
                            > 1;
                });
    }

    /** Unless the game names no harm that these characters could carry. */
    public Optional<Hurt> hurt() {
        List<Matches.Setup> setups = new ArrayList<>();
        List<Harm> harms = new ArrayList<>();
        for (Mirror mirror : all) {
            Scenario equals = mirror.scenario();
            for (Actor copy : equals.cast()) {
                equals.game().harm(equals, copy).ifPresent(harm -> {
                    harms.add(harm);
                    setups.add(new Matches.Setup(
                            () -> equals.with(ScenarioEdits.giving(List.of(copy), harm.values())), List.of(copy)));
                });
            }
        }
        // The harm with the largest share gives the line that is hardest to pass.
        return harms.stream()
                .min(Comparator.comparingInt(Harm::toRemoval))
                .map(harm -> new Hurt(
                        harm,
                        mean(played(evidence.matches(Evidence.Part.HARM, cost), setups))
                                .score(),
                        (asWritten().first().value() + asWritten().second().value()) / 2));
    }

    private Places play() {
        List<Places> each = all.stream().map(this::play).toList();
        Function<Function<Places, Estimate>, Estimate> mean =
                part -> Estimate.mean(each.stream().map(part).toList());
        return new Places(mean.apply(Places::first), mean.apply(Places::second), mean.apply(Places::ties));
    }

    private Places play(Mirror mirror) {
        Alliances copies = mirror.first().alliances();
        Measurement played = matches.measure(
                mirror.scenario(),
                Play.AS_WRITTEN.measuringOnly(Side.metrics(mirror.scenario().cast(), Gauge.SCORE, Gauge.TIE)));
        return new Places(
                Side.mean(played, copies.ours(), Gauge.SCORE),
                Side.mean(played, copies.theirs(), Gauge.SCORE),
                Side.mean(played, copies.ours(), Gauge.TIE));
    }

    private static List<Matches.Score> played(Matches matches, List<Matches.Setup> setups) {
        return matches.scores(setups).stream().map(Outcome::orElseThrow).toList();
    }

    private Optional<Matches.Score> solve() {
        if (evidence.isQuick() || evidence.scenario().game().decisions().isEmpty()) {
            return Optional.empty();
        }
        List<Matches.Score> solved = all.stream()
                .flatMap(mirror ->
                        matches
                                .solved(
                                        mirror.scenario(),
                                        Play.AS_WRITTEN,
                                        mirror.first(),
                                        mirror.scenario().cast())
                                .stream())
                .toList();
        return solved.size() == all.size() ? Optional.of(mean(solved)) : Optional.empty();
    }

    private static Matches.Score mean(List<Matches.Score> scores) {
        return new Matches.Score(
                Estimate.mean(scores.stream().map(Matches.Score::score).toList()),
                Estimate.mean(scores.stream().map(Matches.Score::ties).toList()));
    }
}
