package fulcrum.analysis.live;

import static org.assertj.core.api.Assertions.assertThat;

import fulcrum.analysis.Effort;
import fulcrum.analysis.run.Run;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Games;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import fulcrum.web.Duel;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiveRunTest {
    private static final long TRIALS = Sampler.BLOCK + 5_000;
    private static final Effort EFFORT = Effort.of(new Effort.Trials(TRIALS));

    static Stream<Named<Source>> shipped() {
        return Games.all().stream()
                .flatMap(game -> Games.examples(game).values().stream())
                .map(source -> Named.of(source.name(), source));
    }

    /** It plays in steps and draws plots, and neither may change the figures. */
    @ParameterizedTest
    @MethodSource("shipped")
    void theLastLookIsWhatAPlainRunGives(Source source) {
        Scenario scenario = Scenario.read(source);
        Look last = new LiveRun().play(scenario, Optional.empty(), TRIALS, EFFORT, look -> {});
        assertThat(last.result().data()).isEqualTo(Run.of(scenario, EFFORT).data());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aFewLastTrialsJoinTheStepBefore(int blocks) {
        Scenario scenario = Scenario.read(Source.text("duel", Duel.TEXT));
        long trials = blocks * Sampler.BLOCK + 1_000L;
        Effort effort = Effort.of(new Effort.Trials(trials));
        Look last = new LiveRun().play(scenario, Optional.empty(), trials, effort, look -> {});
        assertThat(last.result().data()).isEqualTo(Run.of(scenario, effort).data());
    }

    @Test
    void perfectPlayIsAlsoWhatAPlainRunGives() {
        Scenario scenario = Scenario.read(Source.text("duel", Duel.TEXT)).set("brogan.strategy=optimal");
        Look last = new LiveRun().play(scenario, Optional.empty(), TRIALS, EFFORT, look -> {});
        assertThat(last.result().data()).isEqualTo(Run.of(scenario, EFFORT).data());
    }

    @Test
    void aBaselineIsNotPlayedAgain() {
        Scenario baseline = Scenario.read(Games.template(Games.all().get(0)));
        LiveRun live = new LiveRun();
        Look pinned = live.play(baseline, Optional.empty(), TRIALS, EFFORT, look -> {});

        AtomicLong played = new AtomicLong();
        Effort counted = EFFORT.withWatch(played::addAndGet);
        Look look = live.play(baseline.set("cost.die=2"), Optional.of(baseline), TRIALS, counted, unused -> {});
        // Once for the metrics and once for the plots.
        assertThat(played).hasValue(2 * TRIALS);
        assertThat(look.baseline().map(Look::score)).contains(pinned.score());
    }
}
