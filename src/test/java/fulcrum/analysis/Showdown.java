package fulcrum.analysis;

import fulcrum.dice.Distribution;
import fulcrum.game.Actor;
import fulcrum.game.Conflict;
import fulcrum.game.Creation;
import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Harm;
import fulcrum.game.Scenario;
import fulcrum.game.Table;
import fulcrum.game.Trial;
import fulcrum.program.Flag;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import fulcrum.scenario.Field;
import fulcrum.scenario.Source;
import fulcrum.strategy.Action;
import fulcrum.strategy.Agent;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Menu;
import fulcrum.strategy.Option;
import fulcrum.strategy.Quantity;
import fulcrum.strategy.Taken;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A toy game that is sound as it stands, and has a setting for each flaw. Each side rolls a die and adds what it has;
 * the higher total wins. On a d20, a lead of 1, 2, 3 or 4 scores 54.875%, 59.5%, 63.875% or 68%.
 */
public final class Showdown implements Game {
    private static final Field<Integer> DIE = Field.whole("die", 20, 1, 100, "its faces");
    private static final Field<Integer> MIGHT_WEIGHT = number("weight.might", 1);
    private static final Field<Integer> GRACE_WEIGHT = number("weight.grace", 1);
    private static final Field<Integer> HURT_PENALTY = number("hurt-penalty", 1);
    private static final Field<Integer> HEAD_START = number("head-start", 0);
    private static final Field<Integer> LUCK = number("luck", 1);
    private static final Field<Integer> STANCE_BONUS = number("stance-bonus", 4);
    private static final Field<Integer> ROCK_BONUS = number("rock-bonus", 0);
    private static final Field<Integer> PRICE = number("boost.price", 1);
    private static final Field<Integer> BONUS = number("boost.bonus", 4);
    private static final Field<Boolean> AMBUSH =
            Field.yesNo("ambush", false, "the ambush counts").ruling("it is unclear");
    private static final Field<Integer> AMBUSH_BONUS = number("ambush-bonus", 0);
    private static final Field<Integer> MIGHT = number("might", 2);
    private static final Field<Integer> GRACE = number("grace", 2);
    private static final Field<Integer> HURT = number("hurt", 0);
    private static final Field<Integer> PURSE = number("purse", 2);
    private static final Gauge COINS = new Gauge("coins", "coins left, each of which adds 1 to every total");

    /** Each beats the one before it. */
    private static final List<Action> STANCES = Stream.of("rock", "paper", "scissors")
            .map(name -> new Action(name, name))
            .toList();

    private static final Action BOOST = new Action("boost", "pay for a bonus");
    private static final Action SAVE = new Action("save", "keep the coins");
    private static final Decision STANCE =
            new Decision("stance", "how to stand", STANCES, STANCES.subList(0, 1), List.of());
    private static final Decision SPEND =
            new Decision("spend", "whether to boost", List.of(BOOST, SAVE), List.of(SAVE), List.of());
    private static final Option BOOSTING =
            Option.of("boost", "boosting", SPEND, BOOST).pricedBy(PRICE);
    private static final Option LUCKY = new Option("luck", "being lucky", List.of(), Optional.empty());

    private static final String FILE = """
            game: showdown
            characters:
              ann: {strategy: rock}
              bob: {strategy: rock}
            strategies:
              rock: {stance: rock, spend: boost}
              paper: {stance: paper, spend: boost}
              scissors: {stance: scissors, spend: boost}
            conflicts: {name: bout, sides: [ann, bob], repeat: 2}
            """;

    public static Scenario scenario(String... changes) {
        return withLines("", changes);
    }

    public static Scenario withLines(String lines, String... changes) {
        return Scenario.read(Source.text("showdown.yaml", FILE + lines), List.of(new Showdown()))
                .set(changes);
    }

    @Override
    public String name() {
        return "showdown";
    }

    @Override
    public String title() {
        return "Showdown";
    }

    @Override
    public List<Field<?>> settings() {
        return List.of(
                DIE,
                MIGHT_WEIGHT,
                GRACE_WEIGHT,
                HURT_PENALTY,
                HEAD_START,
                LUCK,
                STANCE_BONUS,
                ROCK_BONUS,
                PRICE,
                BONUS,
                AMBUSH,
                AMBUSH_BONUS);
    }

    @Override
    public List<Field<?>> characterFields() {
        return List.of(MIGHT, GRACE, HURT, PURSE);
    }

    @Override
    public List<Decision> decisions() {
        return List.of(STANCE, SPEND);
    }

    @Override
    public List<Gauge> metrics(Actor character) {
        return List.of(COINS);
    }

    @Override
    public List<Option> options() {
        return List.of(BOOSTING, LUCKY);
    }

    @Override
    public Optional<Gauge> leftover() {
        return Optional.of(COINS);
    }

    @Override
    public Optional<Harm> harm(Scenario scenario, Actor character) {
        return Optional.of(new Harm("one bruise", Map.of(HURT.name(), "1"), 5));
    }

    /** A stat that weighs nothing is never rolled. */
    @Override
    public Optional<Creation> creation(Scenario scenario, Actor character) {
        List<Creation.Stat> stats = List.of(
                new Creation.Stat("might", "might", 1, false),
                new Creation.Stat("grace", "grace", Math.min(1, scenario.rules().get(GRACE_WEIGHT)), false));
        return Optional.of(new Creation(stats, 4, 1, 3, Map.of(), Map.of()));
    }

    @Override
    public Table seat(Trial trial) {
        Map<Actor, Variable> purses = new HashMap<>();
        for (Actor actor : trial.scenario().cast()) {
            Variable purse = trial.variable("coins", actor.get(PURSE), 0, actor.get(PURSE));
            trial.report(actor, COINS, () -> purse);
            purses.put(actor, purse);
        }
        return new Bout(trial, purses);
    }

    private record Bout(Trial trial, Map<Actor, Variable> purses) implements Table {
        @Override
        public void refresh(Actor character) {
            purse(character).set(character.get(PURSE));
        }

        @Override
        public void play(Conflict conflict) {
            Actor first = conflict.members().get(0);
            Actor second = conflict.members().get(1);
            Distribution die = Distribution.die(trial.rule(DIE));
            Value ours = stance(first);
            Value theirs = stance(second);
            Value lead = bonus(first, ours, theirs)
                    .minus(bonus(second, theirs, ours))
                    .plus(trial.roll(die))
                    .minus(trial.roll(die))
                    .plus(trial.rule(HEAD_START) + (trial.rule(AMBUSH) ? trial.rule(AMBUSH_BONUS) : 0));
            trial.result(first, lead.above(0), lead.is(0));
            trial.result(second, lead.below(0), lead.is(0));
        }

        private Value stance(Actor actor) {
            Menu menu = trial.agent(actor).decide(STANCE, name -> Quantity.of(Value.ZERO));
            STANCES.forEach(menu::offer);
            Taken taken = menu.take();
            return taken.is(STANCES.get(1))
                    .count()
                    .plus(taken.is(STANCES.get(2)).then(2, 0));
        }

        private Value bonus(Actor actor, Value stance, Value against) {
            Agent agent = trial.agent(actor);
            Flag boosts = agent.decide(SPEND, name -> Quantity.of(Value.ZERO))
                    .offer(SAVE)
                    .offer(BOOST, purse(actor).atLeast(trial.rule(PRICE)))
                    .take()
                    .is(BOOST);
            trial.when(boosts, () -> purse(actor).subtract(trial.rule(PRICE)));
            Flag counters = stance.minus(against).is(1).or(against.minus(stance).is(2));
            return purse(actor)
                    .plus(boosts.then(trial.rule(BONUS), 0))
                    .plus(counters.then(trial.rule(STANCE_BONUS), 0))
                    .plus(stance.is(0).then(trial.rule(ROCK_BONUS), 0))
                    .plus(actor.get(MIGHT) * trial.rule(MIGHT_WEIGHT)
                            + actor.get(GRACE) * trial.rule(GRACE_WEIGHT)
                            - actor.get(HURT) * trial.rule(HURT_PENALTY)
                            + (agent.mayUse(LUCKY) ? trial.rule(LUCK) : 0));
        }

        private Variable purse(Actor actor) {
            return Objects.requireNonNull(purses.get(actor));
        }
    }

    private static Field<Integer> number(String name, int usual) {
        return Field.whole(name, usual, 0, 100, name);
    }
}
