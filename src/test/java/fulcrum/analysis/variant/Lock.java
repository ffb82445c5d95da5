package fulcrum.analysis.variant;

import fulcrum.analysis.Effort;
import fulcrum.game.Examples;
import fulcrum.game.Scenario;

/** A scenario whose odds can be worked out by hand. */
public final class Lock {
    /** A d10 plus Aptitude must reach the target: here on a 6 or more, so half the time. */
    public static final String YAML = """
            game: oneshot
            rules: {resolve: 0}
            characters:
              thief:
                stats: {strength: 5, speed: 5, perception: 5, aptitude: 5}
            conflicts:
              - name: lock
                check: {who: thief, stat: aptitude, target: 11}
            """;

    private Lock() {}

    public static Scenario scenario(String... changes) {
        return Examples.read(YAML, changes);
    }

    /** A natural 1 always fails, and a natural 10 always succeeds. */
    public static double chance(int aptitude, int target) {
        return Math.max(1, Math.min(9, 11 - target + aptitude)) / 10.0;
    }

    public static Effort trials(long trials, long seed) {
        return Effort.of(new Effort.Trials(trials)).withSeed(seed);
    }

    public static Effort exact() {
        return Effort.of(new Effort.Exact());
    }
}
