package fulcrum.result;

import java.util.List;

/**
 * Something that a designer should know, in one plain sentence with its figure.
 *
 * @param evidence its chart, the command that reproduces it, and the change that cures it
 * @param folded whether a page shows only its sentence, until the reader opens it
 */
public record Finding(Severity severity, String sentence, List<Block> evidence, boolean folded) {
    public Finding(Severity severity, String sentence, List<Block> evidence) {
        this(severity, sentence, evidence, false);
    }

    /** Its sentence, up to the figures. */
    public String headline() {
        return sentence.replaceFirst(": .*", ".");
    }

    /** Worst first. */
    public enum Severity {
        FLAW("Flaw"),
        WARNING("Warning"),
        /** About the scenario, and no fault of the rules. */
        ADVICE("Advice"),
        UNTESTED("Untested"),
        SOUND("Sound");

        private final String label;

        Severity(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }

        public boolean isFault() {
            return this == FLAW || this == WARNING;
        }

        /** Whether a designer should do something about it. */
        public boolean needsAction() {
            return isFault() || this == ADVICE;
        }
    }
}
