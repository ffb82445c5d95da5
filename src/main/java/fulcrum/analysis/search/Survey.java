package fulcrum.analysis.search;

import fulcrum.dice.Xoshiro;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.narrate.Onlooker;
import fulcrum.game.Actor;
import fulcrum.game.Game;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.program.Choice;
import fulcrum.program.Program;
import fulcrum.strategy.Decision;
import fulcrum.strategy.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The situations in which a side has a choice, from a few trials in which it now and then tries something else. */
public final class Survey implements Onlooker {
    /**
     * @param features in the order of {@link Decision#features}
     * @param line the position of the line that gave the move {@code taken}; the default comes after the last
     */
    @SuppressWarnings("ArrayRecordComponent")
    record Situation(long[] features, List<OfferedAction> legal, OfferedAction taken, int line) {}

    /** What its trials take, in the units of a workload. */
    static final double WORK = 15_000;

    private static final long MOST_STEPS = 1_000_000;
    private static final int ENOUGH_DECISIONS = 20_000;
    private static final double EXPLORING = 0.1;

    final FeatureReader reader;

    private final RandomGenerator random;
    private final Map<Decision, List<Situation>> situations = new LinkedHashMap<>();
    private final Set<Option.Use> legal = new HashSet<>();
    private int decisions;

    private Survey(Game game, Program program, long seed) {
        reader = new FeatureReader(game, program);
        random = new Xoshiro(seed, 0);
    }

    public static Survey of(Scenario scenario, List<Actor> side, Play play, long seed) {
        return of(scenario.game(), scenario.compile(play(play, side)).program(), seed);
    }

    /** @param program written for {@link #play} */
    static Survey of(Game game, Program program, long seed) {
        Survey survey = new Survey(game, program, seed);
        Narrator.show(program, seed, MOST_STEPS, survey);
        return survey;
    }

    static Play play(Play play, List<Actor> side) {
        return play.leavingOpen(side)
                .watching(Play.Watch.FEATURES)
                .measuringOnly(List.of(new Measured(side.get(0).name(), Gauge.SCORE)));
    }

    /** Whether the side ever had the chance, and could have done something else. */
    public boolean offers(Option.Use use) {
        return legal.contains(use);
    }

    /** Whether the side ever has a decision to get right or wrong. */
    public boolean hasChoices() {
        return !situations.isEmpty();
    }

    List<Decision> decisions() {
        return List.copyOf(situations.keySet());
    }

    List<Situation> at(Decision decision) {
        return situations.getOrDefault(decision, List.of());
    }

    @Override
    public void observe(int observation, long at, long value) {
        reader.observe(observation, at, value);
    }

    @Override
    public int choose(Choice choice, IntPredicate isLegal, int written, int line) {
        List<OfferedAction> moves = reader.movesOf(choice);
        List<Integer> open =
                IntStream.range(0, moves.size()).filter(isLegal).boxed().toList();
        if (open.size() < 2) {
            return written;
        }
        Decision decision = reader.decisionOf(choice);
        decisions++;
        open.forEach(move -> legal.add(new Option.Use(decision, moves.get(move).action())));
        situations
                .computeIfAbsent(decision, unused -> new ArrayList<>())
                .add(new Situation(
                        reader.latest(decision), open.stream().map(moves::get).toList(), moves.get(written), line));
        return random.nextDouble() < EXPLORING ? open.get(random.nextInt(open.size())) : written;
    }

    @Override
    public boolean wantsMore() {
        return decisions < ENOUGH_DECISIONS;
    }
}
