package fulcrum.engine.narrate;

import java.util.List;

/**
 * One trial, told.
 *
 * @param trial which trial of this seed it was, from 1
 * @param metrics the program's metrics at its end, in their order
 */
public record Story(long trial, List<Line> lines, List<Double> metrics) {
    public record Line(boolean heading, String text) {}
}
