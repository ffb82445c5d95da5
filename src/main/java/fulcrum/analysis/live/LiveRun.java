package fulcrum.analysis.live;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.analysis.Sample;
import fulcrum.analysis.saved.Saved;
import fulcrum.analysis.targets.TargetCheck;
import fulcrum.engine.sample.Sampler;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Plays a scenario in ever larger helpings, with a look at the trials after each. The helpings are whole blocks, so the
 * last look is just what a plain run gives. Recent samples are kept, so that a baseline is played only once.
 */
public final class LiveRun {
    private static final int GROWTH = 4;
    private static final int KEPT = 8;

    private record Key(String scenario, long trials, long seed) {}

    private final Cache<Key, Sample> played = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(KEPT)
            .softValues()
            .build();

    /** Shows each look but the last, which it returns. */
    public Look play(Scenario scenario, Optional<Scenario> baseline, long trials, Effort effort, Consumer<Look> shown) {
        Track track = new Track(scenario, trials, effort);
        Optional<Track> pinned = baseline.map(other -> new Track(other, trials, effort));
        while (true) {
            Sample sample = track.deepen();
            Optional<Look> before = pinned.map(other -> new Look(other.scenario, other.deepen(), Optional.empty()));
            if (effort.watch().cancelled()
                    || (track.isDone() && pinned.map(Track::isDone).orElse(true))) {
                Measurement settled = TargetCheck.settle(sample, Saved.targets(scenario), effort);
                return new Look(scenario, settled, before);
            }
            shown.accept(new Look(scenario, sample, before));
        }
    }

    /** One scenario's way to its full number of trials. */
    private final class Track {
        private final Scenario scenario;
        private final Key key;
        private final Effort effort;
        private Optional<Sample> sample;

        Track(Scenario scenario, long trials, Effort effort) {
            this.scenario = scenario;
            this.key = new Key(scenario.yaml(), trials, effort.seed());
            this.effort = effort.withWatch(effort.watch().foretold());
            this.sample = Optional.ofNullable(played.getIfPresent(key));
            effort.watch().expect(left());
        }

        boolean isDone() {
            return left() == 0;
        }

        private long left() {
            return key.trials() - sample.map(Sample::trials).orElse(0L);
        }

        Sample deepen() {
            Sample deeper = sample.map(this::more).orElseGet(this::first);
            sample = Optional.of(deeper);
            if (!deeper.basis().partial()) {
                played.put(key, deeper);
            }
            return deeper;
        }

        private Sample first() {
            Play play = Play.AS_WRITTEN.watching(Play.Watch.PLOTS);
            return Sample.of(
                    PerfectPlay.compile(scenario, play, effort.watch()), Math.min(left(), Sampler.BLOCK), effort);
        }

        private Sample more(Sample soFar) {
            return isDone() ? soFar : soFar.plus(Math.min(left(), (GROWTH - 1) * soFar.trials()), effort);
        }
    }
}
