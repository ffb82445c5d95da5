package fulcrum.analysis.run;

import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How one trial ended for a character, a team or everyone, in words. */
final class Ending {
    private static final Map<Gauge, String> VERBS = Map.of(Gauge.WIN, "won", Gauge.TIE, "tied", Gauge.LOSS, "lost");

    /** What goes without saying. */
    private static final Map<Gauge, Double> USUAL =
            Map.of(Gauge.CONFLICTS, 1.0, Gauge.SESSIONS, 1.0, Gauge.UNOPPOSED, 0.0);

    private Ending() {}

    /** As in "ann lost and was removed, ending with hp 0." Empty if there is nothing to say of the trial. */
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
            } else if (!gauge.equals(Gauge.SCORE) && !Objects.equals(USUAL.get(gauge), value)) {
                figures.add(gauge.name() + " " + figure(gauge, value));
            }
        });
        String who = subject.equals(Measured.ALL) ? "The trial" : subject;
        if (figures.isEmpty() && subject.equals(Measured.ALL)) {
            return "";
        }
        if (figures.isEmpty()) {
            return who + " " + (events.isEmpty() ? "had no result" : Words.joined(events)) + ".";
        }
        return who + (events.isEmpty() ? " ended" : " " + Words.joined(events) + ", ending") + " with "
                + Words.joined(figures) + ".";
    }

    private static String figure(Gauge gauge, double value) {
        return gauge.rate() && (value == 0 || value == 1)
                ? String.valueOf(value == 1)
                : Numbers.brief(Math.round(value * 100) / 100.0, Unit.AMOUNT);
    }
}
