package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.Measurement;
import fulcrum.analysis.PerfectPlay;
import fulcrum.game.Actor;
import fulcrum.game.Alliances;
import fulcrum.game.Format;
import fulcrum.game.Gauge;
import fulcrum.game.Measured;
import fulcrum.game.Play;
import fulcrum.game.Scenario;
import fulcrum.input.Refusal;
import fulcrum.result.ShellLine;
import fulcrum.result.Unit;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is to be solved: who plays perfectly, and for what.
 *
 * @param bothSides whether the other side plays perfectly too, rather than as written
 * @param unit how the objective reads
 */
public record Problem(Scenario scenario, Alliances alliances, boolean bothSides, Measured objective, Unit unit) {
    private static final String WITH_LEFTOVERS = "objective";

    /** Both sides play perfectly, for and against the first side's score. A side with no opponent plays alone. */
    public static Problem bothSides(Scenario scenario) {
        Alliances alliances = Alliances.of(scenario);
        if (!alliances.twoSided()) {
            throw new Refusal("Perfect play for everyone needs two sides that stay the same throughout, and this"
                    + " scenario has more. Solve for one of them, as with --for "
                    + ShellLine.quoted(alliances.leader().name()) + ".");
        }
        return new Problem(scenario, alliances, alliances.opposed(), alliances.score(), Unit.RATE);
    }

    /** This character's side plays perfectly against the others' strategies. */
    public static Problem reply(Scenario scenario, String character) {
        Alliances alliances = Alliances.around(scenario, character);
        return new Problem(scenario, alliances, false, alliances.score(), Unit.RATE);
    }

    public Problem maximising(String metric) {
        Measured wanted = scenario.metric(metric);
        return new Problem(scenario, alliances, bothSides, wanted, Measurement.unit(wanted));
    }

    /** Each point that our characters have left over, on average, adds this much; each of theirs takes as much off. */
    public Problem valuingLeftovers(BigDecimal worth) {
        Gauge leftover = scenario.game()
                .leftover()
                .orElseThrow(() -> new Refusal(scenario.game().title() + " has no resource that is left over."));
        String gap = mean(alliances.ours(), leftover)
                + (alliances.theirs().isEmpty() ? "" : " - " + mean(alliances.theirs(), leftover));
        String name = WITH_LEFTOVERS;
        while (scenario.get(Format.MEASURES).has(name)) {
            name += "-too";
        }
        Scenario thrifty =
                scenario.withMeasure(name, objective.name() + " + " + worth.toPlainString() + " * (" + gap + ")");
        return new Problem(
                thrifty, Alliances.around(thrifty, alliances.leader().name()), bothSides, thrifty.metric(name), unit);
    }

    /** The objective, as a sentence names it. */
    public String goal() {
        return objective.gauge().rate() || unit == Unit.AMOUNT
                ? objective.name()
                : "the objective, leftovers included,";
    }

    /** Who plays perfectly, besides any whose strategy is {@code optimal}. */
    public List<Actor> solvedFor() {
        return bothSides
                ? Stream.concat(alliances.ours().stream(), alliances.theirs().stream())
                        .toList()
                : alliances.ours();
    }

    /** @throws TooManyStates if it is too large */
    public PerfectPlay solve(Play play, Effort effort) {
        return PerfectPlay.of(
                scenario, play.leavingOpen(solvedFor()), alliances, objective, effort.threads(), effort.watch());
    }

    /** The best reply of just these characters, to the others as written. */
    PerfectPlay solveFor(List<Actor> side, Effort effort) {
        return PerfectPlay.of(
                scenario,
                Play.AS_WRITTEN.leavingOpen(side).measuringOnly(List.of(objective)),
                alliances,
                objective,
                effort.threads(),
                effort.watch());
    }

    private static String mean(List<Actor> side, Gauge gauge) {
        return side.stream()
                        .map(actor -> new Measured(actor.name(), gauge).name())
                        .collect(Collectors.joining(" + ", "(", ")"))
                + " / " + side.size();
    }
}
