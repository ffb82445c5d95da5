package fulcrum.analysis.audit;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Patience;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.solve.Problem;
import fulcrum.game.Actor;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.Estimate;
import fulcrum.result.Finding;
import fulcrum.result.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A character against an exact copy, in one conflict. Whatever that shows comes from the rules, not from the cast.
 *
 * @param perfect whether both play perfectly, rather than the character's strategy
 */
public record Mirror(Scenario scenario, Actor model, boolean perfect) {
    /** Looks for one flaw in a mirror. */
    public interface Test extends BiFunction<Mirror, Effort, Symptom> {}

    /** A fraction of a second's solving. */
    private static final long STATES = 200_000;

    public static Optional<Mirror> of(Scenario scenario) {
        Actor model = scenario.firstPlayer();
        return Restaging.mirrored(scenario, model).map(mirrored -> new Mirror(mirrored, model, false));
    }

    /** 0 for the copy that is listed first, and 1 for the other. */
    public Actor in(int seat) {
        return scenario.cast().get(seat);
    }

    public Estimate measure(int seat, Gauge gauge, Effort effort) {
        Measured metric = new Measured(in(seat).name(), gauge);
        if (!perfect) {
            return Match.of(() -> scenario, metric).measure(effort);
        }
        return Problem.bothSides(scenario)
                .solve(Play.AS_WRITTEN.measuringOnly(List.of(metric)), effort)
                .measurement()
                .estimate(metric);
    }

    public Mirror giving(int seat, Map<String, String> values) {
        return new Mirror(scenario.with(Restaging.giving(List.of(in(seat)), values)), model, perfect);
    }

    /** How a sentence starts: "Between two copies of brogan". */
    public String between() {
        return "Between two copies of " + model.entry();
    }

    /**
     * Holds a diagnosis against perfect play, where that is within reach, and gives it a probe. A flaw that perfect
     * play does not have is the strategy's.
     *
     * @param figure as a sentence names what the test measures, in so many matches
     */
    public Diagnosis checked(Diagnosis diagnosis, String figure, int matches, Test test, Effort effort) {
        Probe probe = new Probe(
                figure,
                Probe.Reads.RATE,
                matches,
                Workload.of(scenario),
                (variant, share) ->
                        test.apply(of(variant).orElseThrow(() -> new Refusal("Two equals cannot meet here.")), share));
        Symptom solved = solved(test, effort).orElse(null);
        if (solved == null) {
            return diagnosis.probedBy(probe);
        }
        String perfectly = figure + " is " + Numbers.rate(solved.figure());
        if (diagnosis.isFault() && solved.absent()) {
            return Diagnosis.untested(diagnosis.sentence() + " But that comes from the strategy "
                    + model.strategy().name() + ": with perfect play, " + perfectly + ".");
        }
        if (!diagnosis.isFault() && solved.present()) {
            return Diagnosis.of(
                    Finding.Severity.WARNING,
                    "Better play would bring out a flaw. " + diagnosis.sentence() + " But with perfect play, "
                            + perfectly + ".");
        }
        return (diagnosis.isFault() ? diagnosis.adding("With perfect play, " + perfectly + ".") : diagnosis)
                .probedBy(probe);
    }

    private Optional<Symptom> solved(Test test, Effort effort) {
        try {
            return Patience.within(
                    STATES,
                    effort.watch(),
                    watch -> test.apply(new Mirror(scenario, model, true), effort.withWatch(watch)));
        } catch (Refusal endless) {
            // Perfect players may put off a loss for ever, where the written strategies get on with it.
            return Optional.empty();
        }
    }
}
