package fulcrum.result;

import java.util.List;

/**
 * Something that a designer should know, in one plain sentence with its figure.
 *
 * @param evidence its chart, the command that reproduces it, and the change that cures it
 */
public record Finding(Severity severity, String sentence, List<Block> evidence) {
    /** Worst first. */
    public enum Severity {
        FLAW,
        WARNING,
        UNTESTED,
        SOUND
    }
}
