package fulcrum.analysis.live;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Sample;
import fulcrum.analysis.run.Run;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.scenario.Source;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plays a scenario in ever larger steps, with a look at the trials after each. The last look's metrics are just what
 * a plain run gives. Recent samples are kept, so that a baseline is played only once.
 */
public final class LiveRun {
    private static final int GROWTH = 4;
    private static final int KEPT = 12;
    /** Enough for an interval of a point and a half. */
    private static final long GLIMPSE = 4_096;
    /** More would not move a chart by a pixel. */
    private static final long MOST_PLOTTED = 250_000;
    /** After the first, looks that came faster than this could not be read. */
    private static final long NANOS_BETWEEN_LOOKS = Duration.ofMillis(120).toNanos();

    private static final Play PLOTTED = Play.AS_WRITTEN.watching(Play.Watch.LINES, Play.Watch.PLOTS);

    private record Key(String scenario, List<String> rules, Play play, long trials, long seed) {}

    private final Cache<Key, Sample> played = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(KEPT)
            .softValues()
            .build();

    /** Shows the first look and some later ones, and returns the last. */
    public Look play(Scenario scenario, Optional<Scenario> baseline, long trials, Effort effort, Consumer<Look> shown) {
        Contender current = new Contender(scenario, trials, effort);
        Optional<Contender> pinned = baseline.map(other -> new Contender(other, trials, effort));
        long due = System.nanoTime();
        while (true) {
            Look look = current.deepen();
            Optional<Look> before = pinned.map(Contender::deepen);
            if (effort.watch().cancelled()
                    || (current.isDone() && pinned.map(Contender::isDone).orElse(true))) {
                Measurement settled = TargetCheck.settle(look.measurement(), Saved.targets(scenario), effort);
                return new Look(scenario, settled, look.plotted(), before);
            }
            if (System.nanoTime() - due >= 0) {
                shown.accept(new Look(scenario, look.measurement(), look.plotted(), before));
                due = System.nanoTime() + NANOS_BETWEEN_LOOKS;
            }
        }
    }

    /**
     * One scenario's two samples. Watching the plots changes which luck falls to which trial, so the metrics are counted
     * apart from them: in whole blocks, of the very program that a plain run plays.
     */
    private final class Contender {
        private final Scenario scenario;
        private final Track counted;
        private final Optional<Track> plotted;

        Contender(Scenario scenario, long trials, Effort effort) {
            this.scenario = scenario;
            this.counted = new Track(scenario, Run.PLAY, trials, effort);
            // Perfect play would have to be solved a second time.
            this.plotted = scenario.hasPerfectPlayers()
                    ? Optional.empty()
                    : Optional.of(new Track(scenario, PLOTTED, Math.min(trials, MOST_PLOTTED), effort));
        }

        boolean isDone() {
            return counted.left() == 0 && plotted.stream().allMatch(track -> track.left() == 0);
        }

        /** The very first look makes do with the plots' few trials. */
        Look deepen() {
            boolean first = plotted.filter(track -> track.sample.isEmpty()).isPresent();
            Optional<Sample> plots = plotted.map(track -> track.deepen(GLIMPSE));
            Sample metrics = first ? plots.orElseThrow() : counted.deepen(Sampler.BLOCK);
            return new Look(scenario, metrics, plots.orElse(metrics), Optional.empty());
        }
    }

    /** One sample's way to its full number of trials. */
    private final class Track {
        private final Scenario scenario;
        private final Key key;
        private final Effort effort;
        private Optional<Sample> sample;

        Track(Scenario scenario, Play play, long trials, Effort effort) {
            this.scenario = scenario;
            this.key = new Key(
                    scenario.yaml(),
                    scenario.game().sources().stream().map(Source::text).toList(),
                    play,
                    trials,
                    effort.seed());
            this.effort = effort.withWatch(effort.watch().announced());
            this.sample = Optional.ofNullable(played.getIfPresent(key));
            effort.watch().expect(left());
        }

        long left() {
            return key.trials() - sample.map(Sample::trials).orElse(0L);
        }

        Sample deepen(long firstStep) {
            Sample deeper = sample.map(this::more).orElseGet(() -> first(firstStep));
            sample = Optional.of(deeper);
            if (!deeper.basis().partial()) {
                played.put(key, deeper);
            }
            return deeper;
        }

        private Sample first(long step) {
            return Sample.of(
                    PerfectPlay.compile(scenario, key.play(), effort.watch()), Sampler.nextStep(step, left()), effort);
        }

        private Sample more(Sample soFar) {
            return left() == 0 ? soFar : soFar.plus(Sampler.nextStep((GROWTH - 1) * soFar.trials(), left()), effort);
        }
    }
}
