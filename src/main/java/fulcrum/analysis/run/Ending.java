package fulcrum.analysis.run;

import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** How one trial ended for a character, a team or everyone, in words. */
final class Ending {
    private static final Map<Gauge, String> VERBS = Map.of(Gauge.WIN, "won", Gauge.TIE, "tied", Gauge.LOSS, "lost");

    private Ending() {}

    /** As in "ann lost and was removed, ending with hp 0." */
    static String sentence(String subject, Map<Gauge, Double> values) {
        List<String> events = new ArrayList<>();
        List<String> figures = new ArrayList<>();
        values.forEach((gauge, value) -> {
            if (VERBS.containsKey(gauge)) {
                if (value > 0) {
                    events.add(VERBS.get(gauge) + (value == 1 ? "" : " " + Math.round(value * 100) + "%"));
                }
            } else if (gauge.name().equals("removed") && (value == 0 || value == 1)) {
                if (value == 1) {
                    events.add("was removed");
                }
            } else if (!gauge.equals(Gauge.SCORE)) {
                figures.add(gauge.name() + " " + Numbers.brief(Math.round(value * 100) / 100.0, Unit.AMOUNT));
            }
        });
        String who = subject.equals(Measured.ALL) ? "The trial" : subject;
        if (figures.isEmpty()) {
            return who + " " + (events.isEmpty() ? "had no result" : Words.joined(events)) + ".";
        }
        return who + (events.isEmpty() ? " ended" : " " + Words.joined(events) + ", ending") + " with "
                + Words.joined(figures) + ".";
    }
}
