package fulcrum.language;

import fulcrum.input.Refusal;
import fulcrum.scenario.Mistakes;

/** A mistake at one place in a designer's text. */
public final class SourceError extends Refusal {
    private final Place at;
    private final String cause;

    public SourceError(Place at, String cause) {
        super(at.mistake(cause).toString());
        this.at = at;
        this.cause = cause;
    }

    public Place at() {
        return at;
    }

    /** What is wrong and how to mend it, without the place. */
    public String cause() {
        return cause;
    }

    public void addTo(Mistakes mistakes) {
        mistakes.add(at.mistake(cause));
    }
}
