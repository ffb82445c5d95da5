package fulcrum.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fulcrum.dice.Distribution;
import fulcrum.dice.Progress;
import fulcrum.engine.sample.Sampler;
import fulcrum.program.Choice;
import fulcrum.program.Flag;
import fulcrum.program.Marker;
import fulcrum.program.Program;
import fulcrum.program.Script;
import fulcrum.program.Value;
import fulcrum.program.Variable;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SolverTest {
    private static final Distribution D6 = Distribution.die(6);

    private final Script script = new Script();
    private final Variable face = script.variable("face", script.roll(D6), 1, 6);

    @Test
    void aRerollIsTakenOnlyWhenItPays() {
        mayReroll("ana");

        // Keep 4, 5 or 6; otherwise take the mean of 3.5.
        assertThat(solve(Set.of("ana"), Set.of()).value()).isCloseTo((4 + 5 + 6 + 3 * 3.5) / 6, within(1e-12));
    }

    @Test
    void eachSidePlansForTheOthersReply() {
        mayReroll("ana");
        mayReroll("bo");

        // Bo rerolls 4 and up, so a face is worth 1, 2, 3, 3.5, 3.5, 3.5: 2.75 unseen. Ana rerolls 1 and 2.
        assertThat(solve(Set.of("ana"), Set.of("bo")).value()).isCloseTo((2 * 2.75 + 3 + 3 * 3.5) / 6, within(1e-12));
    }

    @Test
    void aRatioOfMeansIsPlayedForAsARatio() {
        Value kept = mayReroll("ana").not().count();
        script.measure("sum", face.times(kept), 1);
        script.measure("count", kept, 1);
        Solver.Contest contest = new Solver.Contest(0, OptionalInt.of(1), Set.of("ana"), Set.of());

        // The mean of the faces kept is highest if only a 6 is; keeping all, as written, gives 3.5.
        Solution solution = Solver.solve(script.finish(), contest, Progress.IGNORED);
        assertThat(solution.value()).isCloseTo(6, within(1e-10));
        assertThat(solution.misplaysOf(Set.of("ana")).get(0).loss()).isCloseTo(2.5, within(1e-10));
    }

    @Test
    void aCycleIsSolved() {
        Variable paid = script.variable("paid", 0, 0, 1000);
        Marker rolling = script.marker("rolling", Flag.YES);
        script.repeatWhile(() -> rolling, () -> {
            rolling.set(mayReroll("ana"));
            paid.add(rolling.count());
        });
        script.measure("profit", face.times(2).minus(paid), 2);

        // At half a point a reroll, v = (4 + 5 + 6) / 6 + (v - 1/2) / 2 = 4.5, and a 4 is as good kept as rerolled.
        Solution solution = solve(Set.of("ana"), Set.of());
        assertThat(solution.value()).isCloseTo(4.5, within(1e-10));
        assertThat(solution.expectations().mean(1)).isCloseTo(5, within(1e-10));
        assertThat(solution.metricsThatDependOnTies()).containsExactly(1);
    }

    @Test
    void aFarLimitThatPlayCanReachIsRefused() {
        Marker rolling = script.marker("rolling", Flag.YES);
        script.repeatWhile(100, () -> rolling, () -> rolling.set(mayReroll("ana")));

        assertThatThrownBy(() -> solve(Set.of("ana"), Set.of())).hasMessageContaining("64 or less");
    }

    @Test
    void mistakesAddUpToWhatAStrategyGivesAway() {
        mayReroll("ana");

        List<Misplay> mistakes = solve(Set.of("ana"), Set.of()).misplaysOf(Set.of("ana"));

        assertThat(mistakes).singleElement().satisfies(mistake -> {
            assertThat(mistake.better()).isEqualTo("reroll");
            assertThat(mistake.times()).isCloseTo(0.5, within(1e-12));
            assertThat(mistake.loss()).isCloseTo(4.25 - 3.5, within(1e-12));
        });
    }

    @Test
    void whatIsOnlyObservedAddsNoStates() {
        Value noise = script.roll(Distribution.die(100));
        mayReroll("ana");
        script.observe("noise", noise);

        assertThat(solve(Set.of("ana"), Set.of()).expectations().states()).isLessThan(100);
    }

    @Test
    void otherDriversCanFollowPerfectPlay() {
        mayReroll("ana");

        Program perfect = solve(Set.of("ana"), Set.of()).program();

        assertThat(Enumerator.expect(perfect, Progress.IGNORED).mean(0)).isCloseTo(4.25, within(1e-12));
        assertThat(Sampler.of(perfect)
                        .play(1, 0, 1_000_000, 1, Progress.IGNORED)
                        .mean(0))
                .isCloseTo(4.25, within(0.006));
    }

    /** The written strategy always keeps. */
    private Flag mayReroll(String who) {
        Choice choice = new Choice(who, "reroll", List.of("keep", "reroll"), List.of("keep"));
        Flag rerolls = script.choose(choice, List.of(Flag.YES, Flag.YES), Value.ZERO, Value.ZERO)
                .is(1);
        script.when(rerolls, () -> face.set(script.roll(D6)));
        return rerolls;
    }

    private Solution solve(Set<String> maximisers, Set<String> minimisers) {
        script.measure("face", face, 1);
        return Solver.solve(script.finish(), new Solver.Contest(0, maximisers, minimisers), Progress.IGNORED);
    }
}
