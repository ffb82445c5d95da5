package fulcrum.result;

import java.util.List;
import java.util.Objects;

/**
 * What it takes to get a result again.
 *
 * @param sources the scenario file, then the files that it includes, its rules files and its spreadsheets
 * @param changes the {@code PATH=VALUE} overrides that were laid over them
 */
public record Provenance(Basis basis, List<Source> sources, List<String> changes, List<Ruling> rulings) {
    /** The jar's manifest holds the version; classes run from a build folder have none. */
    public static final String VERSION =
            Objects.requireNonNullElse(Provenance.class.getPackage().getImplementationVersion(), "unpackaged");

    /** Where the numbers come from. */
    public sealed interface Basis {}

    /** Nothing was measured: a list of rules, say. */
    public record Unmeasured() implements Basis {}

    public record Exact() implements Basis {}

    /** A partial result was stopped before all the trials asked for were played. */
    public record Sampled(long trials, long seed, boolean partial) implements Basis {}

    public record Source(String name, String text) {}

    /** How a gap in the written rules was closed, and whether that differs from the default. */
    public record Ruling(String name, String value, boolean changed) {}

    /** For a result that no scenario lies behind. */
    public static Provenance of(Basis basis) {
        return new Provenance(basis, List.of(), List.of(), List.of());
    }

    /** How the numbers were got, in a sentence; empty if there are none. */
    public String method() {
        if (basis instanceof Sampled sampled) {
            String played = Numbers.count(sampled.trials(), "trial") + ", seed " + sampled.seed();
            return (sampled.partial() ? "Partial result: stopped after " : "") + played + ".";
        }
        return basis instanceof Exact ? "Exact, not sampled." : "";
    }

    public boolean partial() {
        return basis instanceof Sampled sampled && sampled.partial();
    }
}
