package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Course;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Mirrors;
import fulcrum.game.Harm;
import fulcrum.result.Block;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Numbers;
import fulcrum.result.Unit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Being behind makes one fall further behind: a death spiral if the lead is in hurts, a runaway leader if in gains. */
public record SelfWideningLead(String name, String looksFor, boolean inSetbacks) implements Detector {
    public static final Detector DEATH_SPIRAL = new SelfWideningLead("death-spiral", "a death spiral", true);
    public static final Detector RUNAWAY_LEADER = new SelfWideningLead("runaway-leader", "a runaway leader", false);

    /** How many times its share a harm may cost. */
    private static final double STEEP = 1.5;

    /** Of each round's change, what may go the leader's way. */
    private static final double LARGE = 0.6;

    private static final double TOO_LARGE = 0.65;
    private static final int ROUNDS_TOLD = 7;

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Mirrors mirrors = evidence.mirrors();
        if (mirrors.all().isEmpty()) {
            return List.of();
        }
        Optional<Diagnosis> harmed = inSetbacks ? mirrors.hurt().map(hurt -> harmed(hurt, mirrors)) : Optional.empty();
        return harmed
                .or(() -> evidence.course()
                        .filter(course -> course.setbacks() == inSetbacks)
                        .flatMap(course -> course.leadersShare().map(share -> followed(course, share, mirrors))))
                .stream()
                .toList();
    }

    private static Diagnosis harmed(Mirrors.Hurt hurt, Mirrors mirrors) {
        Harm harm = hurt.harm();
        Estimate excess = Phrases.under(hurt.score(), hurt.unhurt() * (1 - STEEP / harm.toRemoval()));
        return Diagnosis.judged(
                        excess,
                        Severity.FLAW,
                        "Getting hurt starts a death spiral",
                        "There is no death spiral",
                        Phrases.betweenEquals(mirrors.models()) + ", " + harm.words() + " takes a win rate of "
                                + Numbers.plain(hurt.unhurt(), Unit.RATE, 0) + " to "
                                + Phrases.rate(hurt.score()) + ", and it takes " + harm.toRemoval()
                                + " to put them out")
                .reading("the hurt side's win rate", hurt.score(), Unit.RATE, excess)
                .showing(Phrases.bars("The cost of " + harm.words(), "Against an unhurt equal", Phrases.WIN_RATE)
                        .add("unhurt", Estimate.exactly(hurt.unhurt()))
                        .add("with " + harm.words(), hurt.score())
                        .build("With " + harm.words() + ", an equal wins " + Phrases.rate(hurt.score()) + "."));
    }

    private static Diagnosis followed(Course course, Estimate share, Mirrors mirrors) {
        Estimate excess = Phrases.over(share, LARGE);
        String whose = course.setbacks() ? "behind" : "ahead";
        String change = course.setbacks() ? "damage" : "gains";
        return Diagnosis.judged(
                        excess,
                        share.low() > TOO_LARGE ? Severity.FLAW : Severity.WARNING,
                        course.setbacks() ? "Getting hurt starts a death spiral" : "The leader runs away with it",
                        course.setbacks() ? "There is no death spiral" : "The leader does not run away",
                        Phrases.betweenEquals(mirrors.models().subList(0, 1)) + ", whoever is " + whose + " in "
                                + course.metric() + " takes " + Phrases.rate(share) + " of the next round's " + change)
                .reading("the share of " + change + " for whoever is " + whose, share, Unit.RATE, excess)
                .showing(Phrases.bars("Who takes the next round's " + change, "Side", "Share")
                        .reference(0.5)
                        .add("the side that is " + whose, share)
                        .add("the other", share.complement())
                        .build("The side that is " + whose + " takes " + Phrases.rate(share) + "."))
                .showing(Block.paragraph(course.example().stream()
                        .limit(ROUNDS_TOLD)
                        .map(both -> Numbers.brief(both[0], Unit.AMOUNT) + "–" + Numbers.brief(both[1], Unit.AMOUNT))
                        .collect(Collectors.joining(
                                ", ",
                                "One such conflict, in " + course.metric() + " after each round: ",
                                course.example().size() > ROUNDS_TOLD ? "…" : "."))));
    }
}
