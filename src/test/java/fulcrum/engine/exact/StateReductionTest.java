package fulcrum.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.dice.Sums;
import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Program;
import fulcrum.program.RangeFitting;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** States leave out what can no longer matter, with no hint, and no answer changes. */
class StateReductionTest {
    private static final Offset<Double> EXACT = within(1e-9);
    private static final Distribution D6 = Distribution.die(6);
    private static final long WIDE = 1L << 50;

    private final Script script = new Script();
    private @Nullable Program finished;

    private record Fighter(String name, Marker standing, Variable wounds) {}

    static IntStream seeds() {
        return IntStream.range(0, 150);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomSkirmishAgreesWithItsWholeTree(int seed) {
        Random random = new Random(seed);
        List<Fighter> fighters = List.of(fighter("a"), fighter("b"), fighter("c"));
        script.repeat(2, lap -> IntStream.range(0, 2).forEach(turn -> turn(fighters, random)));
        turn(fighters, random);
        script.measure(
                "lead",
                fighters.get(1).wounds().minus(fighters.get(0).standing().count()),
                1);
        fighters.forEach(fighter -> script.measure(fighter.name(), fighter.wounds(), 1));
        Program program = program();
        Solver.Contest contest = new Solver.Contest(0, Set.of("a"), Set.of("b"));

        Expectations written = Enumerator.expect(program, Progress.IGNORED);
        Solution solution = Solver.solve(program, contest, Progress.IGNORED);
        Expectations followed = Enumerator.expect(solution.program(), Progress.IGNORED);

        assertThat(solution.value()).isCloseTo(Expectimax.value(program, contest), EXACT);
        assertThat(solution.valueAgainst(Set.of("b")).orElseThrow())
                .isCloseTo(Expectimax.value(program, new Solver.Contest(0, Set.of("a"), Set.of())), EXACT);
        for (int metric = 0; metric < program.metrics().size(); metric++) {
            assertThat(written.mean(metric))
                    .isCloseTo(Expectimax.value(program, new Solver.Contest(metric, Set.of(), Set.of())), EXACT);
            assertThat(followed.mean(metric)).isCloseTo(solution.expectations().mean(metric), EXACT);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void mergedDecisionsAgreeWithTheWholeTree(int seed) {
        Random random = new Random(seed);
        Variable purse = script.variable("purse", 3, 0, 3);
        Variable harm = script.variable("harm", 0, 0, 100);
        script.repeat(3, lap -> parry(purse, harm, 1 + random.nextInt(3), 1 + random.nextInt(3)));
        script.measure("aim", purse.minus(harm.min(random.nextInt(8))), 1);
        script.measure("harm", harm, 1);
        Solver.Contest contest = new Solver.Contest(0, Set.of("a"), Set.of());

        Solution solution = Solver.solve(program(), contest, Progress.IGNORED);
        Expectations followed = Enumerator.expect(solution.program(), Progress.IGNORED);

        assertThat(solution.value()).isCloseTo(Expectimax.value(program(), contest), EXACT);
        assertThat(followed.mean(0)).isCloseTo(solution.value(), EXACT);
        assertThat(followed.mean(1)).isCloseTo(solution.expectations().mean(1), EXACT);
    }

    @Test
    void facesThatCostAndHarmAlikeShareADecision() {
        Variable purse = script.variable("purse", 3, 0, 3);
        Variable harm = script.variable("harm", 0, 0, 100);
        parry(purse, harm, 3, 3);
        script.measure("aim", purse.minus(harm.times(2)), 1);

        Solution solution = Solver.solve(program(), new Solver.Contest(0, Set.of("a"), Set.of()), Progress.IGNORED);

        // Paying is always better, and costs 0, 0, 1, 1, 1 or 2.
        assertThat(solution.value()).isCloseTo(3 - 5.0 / 6, EXACT);
        // The start, the roll, three decisions and the end.
        assertThat(solution.expectations().states()).isEqualTo(6);
    }

    @Test
    void aPoolRolledDieByDieKeepsNoStatesBetweenItsDice() {
        Value count = script.roll(Distribution.die(20));
        Variable total = script.variable("total", 0, 0, 120);
        IntStream.range(0, 20).forEach(die -> script.when(count.above(die), () -> total.add(script.roll(D6))));
        script.measure("square", total.times(total.now()).max(1), 1);

        Expectations exact = expect();

        // For n dice the mean square is 35 n / 12 + (3.5 n)^2; n has a mean of 10.5, and its square one of 143.5.
        assertThat(exact.mean(0)).isCloseTo(35 * 10.5 / 12 + 3.5 * 3.5 * 143.5, EXACT);
        assertThat(exact.states()).isLessThan(250);
    }

    @Test
    void rollsThatEachSayHowManyDiceComeNextAreMergedAsTheyGo() {
        Sums coins = new Sums(Distribution.of(0, 0.5, 0.5), 200);
        Value left = Value.of(200);
        for (int stage = 0; stage < 5; stage++) {
            left = script.roll(left, coins);
        }
        script.measure("left", left, 1);

        assertThat(expect().mean(0)).isCloseTo(200.0 / 32, EXACT);
    }

    @Test
    void aVariableThatIsSetBeforeAnyUseCountsFromThere() {
        Variable gold = script.variable("gold", 7, 0, 1000);
        gold.set(2);
        script.repeat(10, lap -> gold.add(script.roll(D6)));
        script.measure("gold", gold, 1);

        assertThat(expect().mean(0)).isCloseTo(37, EXACT);
        assertThat(solve().value()).isCloseTo(37, EXACT);
        assertThat(solve().expectations().states()).isLessThan(25);
    }

    @Test
    void aTotalThatIsCheckedAndFinelyDividedSplitsNoStates() {
        long parts = 1L << 30;
        Variable total = script.inferred("total", Value.ZERO);
        Variable stake = script.variable("stake", 0, 0, 1L << 49);
        script.repeat(30, lap -> {
            stake.set(script.lookup(List.of(script.roll(D6)), stake.range(), face -> face[0]));
            total.add(stake);
        });
        Value shares = script.roll(Distribution.die(3));
        Value scaled = total.within(0, 1000).times(parts);
        script.measure("share", scaled.plus(shares.dividedBy(2)).dividedBy(shares), parts);

        Expectations exact = Enumerator.expect(RangeFitting.of(program()), Progress.IGNORED);

        assertThat(exact.mean(0)).isCloseTo(105 * (1 + 1.0 / 2 + 1.0 / 3) / 3, EXACT);
        assertThat(exact.states()).isLessThan(70);
    }

    @Test
    void aLongWalkWithNoLimitIsSettledByComponents() {
        Variable place = script.variable("place", 0, 0, 3000);
        Variable steps = script.variable("steps", 0, 0, WIDE);
        script.repeatWhile(() -> place.below(3000), () -> {
            place.add(script.chance(0.1).count());
            steps.add(1);
        });
        script.measure("steps", steps, 1);

        // Each of the 3,000 advances takes ten tries.
        assertThat(expect().mean(0)).isCloseTo(30_000, within(1e-5));
    }

    @Test
    void aFallenFightersWoundsSplitNoStates() {
        Fighter fighter = fighter("a");
        fighter.wounds().add(script.roll(Distribution.die(50)));
        fighter.standing().set(fighter.wounds().is(1));
        Variable sum = script.variable("sum", 0, 0, 1000);
        script.repeat(10, lap -> {
            Value face = script.roll(D6);
            script.when(
                    fighter.standing(),
                    () -> sum.add(face.times(fighter.wounds()).min(6)));
        });
        script.measure("sum", sum, 1);
        script.measure("wounds", fighter.wounds(), 1);

        Expectations exact = expect();

        assertThat(exact.mean(0)).isCloseTo(35.0 / 50, EXACT);
        assertThat(exact.mean(1)).isCloseTo(25.5, EXACT);
        // Standing or fallen, at two points in each of ten laps.
        assertThat(exact.states()).isLessThan(45);
    }

    @Test
    void whatOnlyAnEarlierConflictReadsSplitsNoLaterStates() {
        Variable first = script.variable("first", script.roll(Distribution.die(100)), 0, 200);
        Variable won = script.variable("won", first.times(first).above(2500).count(), 0, 20);
        script.repeat(10, lap -> {
            won.add(script.chance(0.5).count());
            first.add(1);
        });
        script.measure("first", first, 1);
        script.measure("won", won, 1);

        Expectations exact = expect();

        assertThat(exact.mean(0)).isCloseTo(60.5, EXACT);
        assertThat(exact.mean(1)).isCloseTo(5.5, EXACT);
        assertThat(exact.states()).isLessThan(25);
    }

    @Test
    void aCounterOfRoundsSplitsNoStatesWhileItsLimitIsFar() {
        roundsUntil(0.5, 1000);

        assertThat(expect().mean(0)).isCloseTo(2, EXACT);
        assertThat(expect().states()).isLessThan(6);
        assertThat(solve().value()).isCloseTo(2, EXACT);
        assertThat(solve().expectations().states()).isLessThan(6);
    }

    @Test
    void aCounterOfRoundsIsKeptWhereItsLimitIsReached() {
        roundsUntil(0.01, 100);

        // A geometric series of 100 terms.
        assertThat(expect().mean(0)).isCloseTo((1 - Math.pow(0.99, 100)) / 0.01, EXACT);
        assertThat(solve().value()).isCloseTo((1 - Math.pow(0.99, 100)) / 0.01, EXACT);
    }

    @Test
    void manyUnlikelyPathsAddUpToALikelyState() {
        // Each order of 100 tosses has a chance of 2^-100, and a wide variable promises no last state.
        Variable heads = script.variable("heads", 0, -WIDE, WIDE);
        script.repeat(100, lap -> heads.add(script.chance(0.5).count()));
        script.measure("square", heads.min(1000).max(0).times(heads.min(1000).max(0)), 1);

        // The square of the mean, and the variance.
        assertThat(solve().value()).isCloseTo(50 * 50 + 25, within(1e-6));
    }

    @Test
    void wideVariablesArePackedByWhatTheyHoldAndThreadsChangeNothing() {
        List<Variable> walks = IntStream.range(0, 3)
                .mapToObj(walk -> script.variable("walk", walk * 1_000_000_000L, -WIDE, WIDE))
                .toList();
        script.repeat(6, lap -> walks.forEach(walk -> walk.add(script.roll(D6).minus(5))));
        script.measure("lowest", walks.get(0).min(walks.get(1)).min(walks.get(2)), 1);

        assertThat(expect().mean(0)).isCloseTo(6 * -1.5, EXACT);
        assertThat(Enumerator.expect(program(), 3, Progress.IGNORED).mean(0)).isEqualTo(expect().mean(0));
    }

    private void roundsUntil(double stop, int limit) {
        Variable total = script.variable("total", 0, 0, WIDE);
        Variable round = script.variable("round", 0, 0, limit);
        Marker going = script.marker("going", Flag.YES);
        script.repeatWhile(() -> going, () -> {
            round.add(1);
            going.set(script.chance(stop).not().and(round.below(limit)));
        });
        total.add(round);
        script.measure("rounds", total, 1);
    }

    /** A blow that does harm, unless the purse pays to turn it. Both go by the die, which is read again afterwards. */
    private void parry(Variable purse, Variable harm, int facesToAPoint, int facesToAWound) {
        Value face = script.roll(D6);
        Value cost = face.dividedBy(facesToAPoint);
        Choice choice = new Choice("a", "parry", List.of("take", "pay"), List.of("first"));
        Value pays = script.choose(choice, List.of(Flag.YES, purse.below(cost).not()), Value.ZERO, Value.ZERO);
        script.when(pays.is(1), () -> purse.subtract(cost));
        script.when(pays.is(0), () -> harm.add(face.dividedBy(facesToAWound)));
    }

    private Fighter fighter(String name) {
        return new Fighter(name, script.marker(name + " stands", Flag.YES), script.variable(name, 0, 0, 100));
    }

    /** One fighter may strike one of the others, who may fall; and now and then the fallen are read, or rise again. */
    private void turn(List<Fighter> fighters, Random random) {
        int first = random.nextInt(3);
        Fighter actor = fighters.get(first);
        Fighter one = fighters.get((first + 1) % 3);
        Fighter other = fighters.get((first + 2) % 3);
        int twist = random.nextInt(12);
        Value stale = twist == 0 ? one.wounds().now() : Value.ZERO;
        script.when(actor.standing().and(one.standing().or(other.standing())), () -> {
            Choice choice = new Choice(actor.name(), "target", List.of("one", "other"), List.of("first"));
            Value target = script.choose(
                    choice,
                    List.of(one.standing(), other.standing()),
                    one.standing().not().count(),
                    Value.ZERO);
            Value blow =
                    script.roll(Distribution.die(2)).plus(actor.wounds().min(1)).plus(stale.min(1));
            Flag falls =
                    target.is(0).then(one.wounds(), other.wounds()).plus(blow).above(1 + random.nextInt(2));
            for (Fighter struck : List.of(one, other)) {
                script.when(target.is(struck == one ? 0 : 1), () -> {
                    struck.wounds().add(blow);
                    script.when(falls, struck.standing()::clear);
                });
            }
        });
        switch (twist) {
            case 1 -> one.standing().set(one.standing().or(script.chance(0.5)));
            case 2 -> actor.wounds().add(one.wounds().min(2));
            case 3 -> script.when(script.chance(0.5), () -> other.wounds().set(1));
            default -> {}
        }
    }

    private Program program() {
        finished = finished == null ? script.finish() : finished;
        return finished;
    }

    private Expectations expect() {
        return Enumerator.expect(program(), Progress.IGNORED);
    }

    private Solution solve() {
        return Solver.solve(program(), new Solver.Contest(0, Set.of(), Set.of()), Progress.IGNORED);
    }
}
