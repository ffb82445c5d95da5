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
        FLAW("Flaw"),
        WARNING("Warning"),
        UNTESTED("Untested"),
        SOUND("Sound");

        private final String label;

        Severity(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }
}
