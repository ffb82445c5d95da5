package fulcrum.analysis.audit;

import fulcrum.result.Estimate;

/**
 * A figure, and whether it shows a flaw. Near the line it may be neither surely present nor surely absent.
 */
public record Symptom(Estimate figure, boolean present, boolean absent) {
    /** A flaw if the figure is over the line. */
    public static Symptom over(double line, Estimate figure) {
        return new Symptom(figure, figure.low() > line, figure.high() < line);
    }

    public static Symptom under(double line, Estimate figure) {
        return new Symptom(figure, figure.high() < line, figure.low() > line);
    }

    /** The same verdict, told by another figure. */
    public Symptom shownBy(Estimate other) {
        return new Symptom(other, present, absent);
    }
}
