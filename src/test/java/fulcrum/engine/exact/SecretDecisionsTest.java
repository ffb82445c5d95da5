package fulcrum.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.narrate.Narrator;
import fulcrum.engine.sample.Sampler;
import fulcrum.program.Ballot;
import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Program;
import fulcrum.program.Range;
import fulcrum.program.Script;
import fulcrum.program.Value;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretDecisionsTest {
    private static final Offset<Double> EXACT = within(1e-9);
    private static final Distribution COIN = Distribution.of(0, 0.5, 0.5);

    /** Ana is indifferent at 3q = 1 - q, and so is Bo at 3p = 1 - p: each takes 0 a quarter of the time, for 3/4. */
    private static final long[][] UNEVEN_PENNIES = {{3, 0}, {0, 1}};

    private final Script script = new Script();

    @Test
    void opponentsMixTheirActions() {
        play(UNEVEN_PENNIES, open("ana", 2, Value.ZERO), open("bo", 2, Value.ZERO));

        Solution solution = solve(Set.of("ana"), Set.of("bo"));

        assertThat(solution.value()).isCloseTo(0.75, EXACT);
        assertThat(solution.mixes())
                .hasSize(2)
                .allSatisfy(mix ->
                        assertThat(mix.shares()).containsExactly(new Mix.Share("1", 0.75), new Mix.Share("0", 0.25)));
    }

    @Test
    void everyDriverPlaysTheMix() {
        play(UNEVEN_PENNIES, open("ana", 2, Value.ZERO), open("bo", 2, Value.ZERO));

        Program perfect = solve(Set.of("ana"), Set.of("bo")).program();

        Expectations exact = Enumerator.expect(perfect, Progress.IGNORED);
        assertThat(exact.mean(0)).isCloseTo(0.75, EXACT);
        assertThat(exact.mean(1)).isCloseTo(0.75, EXACT);
        // Five standard errors each.
        assertThat(Sampler.of(perfect).play(1, 0, 100_000, 1, Progress.IGNORED).mean(1))
                .isCloseTo(0.75, within(0.007));
        assertThat(IntStream.range(0, 1000)
                        .mapToDouble(trial ->
                                Narrator.tell(perfect, 1, trial + 1).metrics().get(1))
                        .average()
                        .orElseThrow())
                .isCloseTo(0.75, within(0.07));
    }

    @Test
    void aBestReplyDoesNotSeeTheLuckOfAWrittenStrategy() {
        play(UNEVEN_PENNIES, open("ana", 2, Value.ONE), new Ballot.AsWritten(() -> script.roll(COIN)));

        // Always 0 wins 3 half of the time. Seeing the coin would give (3 + 1) / 2.
        assertThat(solve(Set.of("ana"), Set.of()).value()).isCloseTo(1.5, EXACT);
    }

    @Test
    void aMixDoesNotGiveAwayWhatWasWritten() {
        play(UNEVEN_PENNIES, open("ana", 2, script.roll(COIN)), open("bo", 2, script.roll(COIN)));

        Solution solution = solve(Set.of("ana"), Set.of("bo"));

        assertThat(solution.value()).isCloseTo(0.75, EXACT);
        assertThat(solution.mixes())
                .hasSize(2)
                .allSatisfy(mix -> assertThat(mix.times()).isCloseTo(1, EXACT));
        assertThat(solution.misplaysOf(Set.of("ana"))).isEmpty();
        assertThat(solution.valueAgainst(Set.of("bo"))).isEmpty();
    }

    @Test
    void alliesChooseTogether() {
        play(UNEVEN_PENNIES, open("ana", 2, Value.ONE), open("bo", 2, Value.ONE));

        Solution solution = solve(Set.of("ana", "bo"), Set.of());

        assertThat(solution.value()).isCloseTo(3, EXACT);
        assertThat(Enumerator.expect(solution.program(), Progress.IGNORED).mean(0))
                .isCloseTo(3, EXACT);
        assertThat(solution.misplaysOf(Set.of("ana", "bo")))
                .extracting(Misplay::loss)
                .containsExactly(1.0, 1.0);
    }

    /** By the minimax theorem, two mixes that each make sure of the value are an equilibrium. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void noReplyBeatsEitherMixOfARandomGame(int seed) {
        Random random = new Random(seed);
        long[][] payoffs = new long[2 + random.nextInt(4)][];
        int columns = 2 + random.nextInt(4);
        Arrays.setAll(payoffs, row -> random.longs(columns, 0, 10).toArray());
        List<Value> taken = play(payoffs, open("ana", payoffs.length, Value.ONE), open("bo", columns, Value.ZERO));
        for (int column = 0; column < columns; column++) {
            script.measure("column " + column, payoff(payoffs, taken.get(0), Value.of(column)), 1);
        }
        for (int row = 0; row < payoffs.length; row++) {
            script.measure("row " + row, payoff(payoffs, Value.of(row), taken.get(1)), 1);
        }

        Solution solution = solve(Set.of("ana"), Set.of("bo"));

        Expectations played = Enumerator.expect(solution.program(), Progress.IGNORED);
        for (int reply = 0; reply < columns + payoffs.length; reply++) {
            assertThat((reply < columns ? 1 : -1) * (played.mean(2 + reply) - solution.value()))
                    .isGreaterThan(-1e-9);
        }
    }

    private static Ballot open(String who, int actions, Value written) {
        List<String> names =
                IntStream.range(0, actions).mapToObj(Integer::toString).toList();
        Choice choice = new Choice(who, "show", names, List.of("as written"));
        return new Ballot.Open(choice, Collections.nCopies(actions, Flag.YES), written, Value.ZERO);
    }

    private List<Value> play(long[][] payoffs, Ballot first, Ballot second) {
        List<Value> taken = script.chooseSecretly(List.of(first, second));
        script.measure("payoff", payoff(payoffs, taken.get(0), taken.get(1)), 1);
        script.measure("first", taken.get(0), 1);
        return taken;
    }

    private Value payoff(long[][] payoffs, Value row, Value column) {
        return script.lookup(List.of(row, column), new Range(0, 9), cell -> payoffs[(int) cell[0]][(int) cell[1]]);
    }

    private Solution solve(Set<String> maximisers, Set<String> minimisers) {
        return Solver.solve(script.finish(), new Solver.Contest(0, maximisers, minimisers), Progress.IGNORED);
    }
}
