package fulcrum.engine.narrate;

import java.util.List;

/**
 * One trial, told.
 *
 * @param metrics the program's metrics at its end, in their order
 */
public record Story(List<Line> lines, List<Double> metrics) {
    /** @param place in the text of the rules, for a line that shows their working; otherwise empty */
    public record Line(boolean heading, String text, String place) {}
}
