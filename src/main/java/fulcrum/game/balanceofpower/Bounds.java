package fulcrum.game.balanceofpower;

import static fulcrum.game.balanceofpower.Decisions.ADVANCE;

import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Scenario;
import fulcrum.game.Trial;
import fulcrum.scenario.Name;
import fulcrum.scenario.Named;
import fulcrum.strategy.Agent;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** The most that a character's numbers can ever be in this scenario. Tight bounds are played faster. */
final class Bounds {
    private final Trial trial;
    private final Scenario scenario;
    private final Ladder ladder;
    private final Map<List<Actor>, Long> scores = new HashMap<>();
    private final Map<List<Actor>, Long> caps = new HashMap<>();
    private final IdentityHashMap<Conflict, long[]> woundsDealt = new IdentityHashMap<>();

    Bounds(Trial trial, Ladder ladder) {
        this.trial = trial;
        this.scenario = trial.scenario();
        this.ladder = ladder;
    }

    long attribute(Actor actor, String key) {
        int written = actor.get(Sheet.ATTRIBUTES).find(key).orElseThrow();
        Agent agent = trial.agent(actor);
        boolean raised = agent.mayTake(ADVANCE, Decisions.RAISE)
                && (agent.open()
                        || actor.strategy().lines(ADVANCE).stream()
                                .anyMatch(line -> line.name().equals(key)));
        return raised ? Math.max(written, trial.rule(Settings.ATTRIBUTE_LIMIT)) : written;
    }

    long convictions(Actor actor) {
        int limit = trial.agent(actor).mayTake(ADVANCE, Decisions.ADD_CONVICTION)
                ? trial.rule(Settings.CONVICTION_LIMIT)
                : 0;
        return Math.max(actor.get(Sheet.CONVICTIONS), limit);
    }

    long positiveTraits(Actor actor) {
        boolean added = trial.agent(actor).mayTake(ADVANCE, Decisions.ADD_TRAIT);
        return actor.get(Sheet.POSITIVE) + (added ? reserve(actor) / trial.rule(Settings.NEW_TRAIT_COST) : 0);
    }

    /** All the Reserve that the character could ever have had. */
    long reserve(Actor actor) {
        long successes = overTheTrial(conflict -> conflict.sides().stream()
                .filter(side -> side.contains(actor))
                .mapToLong(this::score)
                .sum());
        long fresh = overTheTrial(conflict -> conflict.fresh().contains(actor) ? 1 : 0);
        return actor.get(Sheet.RESERVE) * (1 + fresh) + successes / trial.rule(Settings.RESERVE_COST);
    }

    /** The most that a side's opponents can give it in one conflict. */
    long woundsDealt(Conflict conflict, int side) {
        return woundsDealt.computeIfAbsent(conflict, this::woundsDealtToEach)[side];
    }

    private long[] woundsDealtToEach(Conflict conflict) {
        return IntStream.range(0, conflict.sides().size())
                .mapToLong(side -> woundsDealtTo(conflict, side))
                .toArray();
    }

    private long woundsDealtTo(Conflict conflict, int side) {
        return IntStream.range(0, conflict.sides().size())
                        .filter(other -> Stakes.oppose(conflict, side, other))
                        .mapToObj(conflict.sides()::get)
                        .filter(foes -> foes.stream()
                                .anyMatch(foe -> trial.agent(foe).mayTake(Decisions.SETTLE, Decisions.WOUND)))
                        .mapToLong(this::score)
                        .sum()
                / trial.rule(Settings.WOUND_COST);
    }

    /** On the Attributes that pass the test, together. Nobody enters a conflict once removed. */
    long wounds(Actor actor, Predicate<String> attribute) {
        ToLongFunction<Conflict> inOne = conflict ->
                conflict.get(Stakes.ATTRIBUTE).stream().map(Name::key).noneMatch(attribute)
                        ? 0
                        : IntStream.range(0, conflict.sides().size())
                                .filter(side -> conflict.sides().get(side).contains(actor))
                                .mapToLong(side -> woundsDealt(conflict, side))
                                .sum();
        long written = actor.get(Sheet.WOUNDS).items().stream()
                .filter(item -> attribute.test(item.name().key()))
                .mapToLong(Named.Item::value)
                .sum();
        long all = 0;
        long worst = 0;
        for (Conflict conflict : scenario.conflicts()) {
            long dealt = inOne.applyAsLong(conflict);
            all += dealt * conflict.repeat() * scenario.sessions();
            worst = Math.max(worst, dealt);
        }
        return Math.min(written + all, Math.max(written, Sheet.removedAt(actor, scenario.rules()) - 1) + worst);
    }

    /** All the Power that can be on the table in one session: only gifts from Reserve and fresh players add to it. */
    long power() {
        long players = scenario.cast().stream().mapToLong(this::startingPower).sum();
        long gm = scenario.cast().stream().noneMatch(actor -> actor.get(Sheet.GM))
                ? 0
                : scenario.find(Sheet.GM_POWER).map(Integer::longValue).orElse(players);
        long added = overTheTrial(conflict ->
                conflict.fresh().stream().mapToLong(this::startingPower).sum() + gifts(conflict));
        return players + gm + added / scenario.sessions();
    }

    /** What one side can put in its pot. */
    long pot(Conflict conflict, int position) {
        List<Actor> side = conflict.sides().get(position);
        long simple = conflict.get(Stakes.SIMPLE)
                ? Math.max(
                        trial.rule(Settings.STAKE_COST) + trial.rule(Settings.TRAIT_COST),
                        trial.rule(Settings.BLOCK_COST))
                : 0;
        long traits = side.stream()
                .mapToLong(actor -> positiveTraits(actor) + actor.get(Sheet.EITHER))
                .sum();
        return Math.max(simple, dice(side) * trial.rule(Settings.DIE_COST) + traits * trial.rule(Settings.TRAIT_COST));
    }

    /** In one conflict. Power that comes back, as a Trait's price or a returned stake, can be paid again. */
    long spent(Actor actor) {
        long most = 0;
        for (Conflict conflict : scenario.conflicts()) {
            long paid =
                    conflict.get(Stakes.SIMPLE) ? trial.rule(Settings.STAKE_COST) + trial.rule(Settings.BLOCK_COST) : 0;
            for (int i = 0; i < conflict.sides().size(); i++) {
                List<Actor> side = conflict.sides().get(i);
                paid += side.contains(actor)
                        ? pot(conflict, i)
                        : hindrances(side) * trial.rule(Settings.NEGATIVE_TRAIT_COST);
            }
            most = Math.max(most, conflict.seats(actor) > 0 ? paid : 0);
        }
        return most;
    }

    private static long hindrances(List<Actor> side) {
        return side.stream()
                .mapToLong(actor -> actor.get(Sheet.NEGATIVE) + actor.get(Sheet.EITHER))
                .sum();
    }

    long score(List<Actor> side) {
        return scores.computeIfAbsent(
                side,
                unused -> dice(side) * ladder.best()
                        + side.stream().mapToLong(this::convictions).sum() * trial.rule(Settings.CONVICTION_BONUS));
    }

    /** Under any Attribute, and whoever leads. */
    long dice(List<Actor> side) {
        return caps.computeIfAbsent(side, this::cap);
    }

    private long cap(List<Actor> side) {
        BigDecimal share = trial.rule(Settings.GROUP_SHARE);
        long most = 0;
        long followers = 0;
        for (int i = side.size() - 1; i >= 0; i--) {
            Actor member = side.get(i);
            long best = member.get(Sheet.ATTRIBUTES).items().stream()
                    .mapToLong(item -> attribute(member, item.name().key()))
                    .max()
                    .orElse(0);
            most = Math.max(most, best + followers);
            followers += Goal.share(best, share);
        }
        return most;
    }

    private long gifts(Conflict conflict) {
        return conflict.sides().stream()
                .filter(side -> side.size() > 1 && trial.rule(Settings.GIFT_FROM) == Settings.GiftFrom.RESERVE)
                .flatMap(List::stream)
                .filter(actor -> trial.agent(actor).mayTake(Decisions.SPEND, Decisions.GIFT))
                .count();
    }

    private long startingPower(Actor actor) {
        long attributes = actor.get(Sheet.ATTRIBUTES).items().stream()
                .mapToLong(item -> attribute(actor, item.name().key()))
                .sum();
        return actor.get(Sheet.GM)
                ? 0
                : actor.values().find(Sheet.POWER).map(Integer::longValue).orElse(attributes);
    }

    private long overTheTrial(ToLongFunction<Conflict> inOne) {
        return scenario.sessions()
                * scenario.conflicts().stream()
                        .mapToLong(conflict -> conflict.repeat() * inOne.applyAsLong(conflict))
                        .sum();
    }
}
