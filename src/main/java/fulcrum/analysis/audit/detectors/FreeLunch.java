package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Matches;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import fulcrum.strategy.Option;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Something that takes no decision, and counts for more than all the decisions together. */
public final class FreeLunch implements Detector {

    @Override
    public String name() {
        return "free-lunch";
    }

    @Override
    public String looksFor() {
        return "something free that outweighs every choice";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Map<Boolean, List<Option>> free = evidence.scenario().game().options().stream()
                .collect(Collectors.partitioningBy(option -> option.uses().isEmpty()));
        List<Option> chosen = free.getOrDefault(false, List.of());
        return Phrases.mildest(free.getOrDefault(true, List.of()).stream()
                .filter(unused -> !chosen.isEmpty())
                .flatMap(option -> examine(evidence, option, chosen).stream())
                .toList());
    }

    /** Better play only makes choices worth more, so it is needed only where the file's strategies show the flaw. */
    private static List<Diagnosis> examine(Evidence evidence, Option free, List<Option> chosen) {
        Matches matches = evidence.matches(Evidence.Part.FREE);
        Side first = Side.first(evidence.scenario());
        Optional<Diagnosis> written = diagnose(
                first,
                options ->
                        matches.score(new Matches.Setup(evidence::scenario, first.forbidden(options), first.members())),
                free,
                chosen);
        if (evidence.isQuick()
                || written.filter(one -> one.severity().isFault()).isEmpty()) {
            return written.stream().toList();
        }
        return evidence.choices().stream()
                .flatMap(side -> diagnose(side.side(), side::without, free, chosen).stream())
                .toList();
    }

    private static Optional<Diagnosis> diagnose(
            Side side, Function<List<Option>, Estimate> without, Option free, List<Option> chosen) {
        Estimate all = without.apply(List.of());
        Estimate withoutFree = without.apply(List.of(free));
        Estimate worth = all.minus(withoutFree);
        if (worth.low() < Dilemma.SLIGHT) {
            return Optional.empty();
        }
        Estimate withoutChoices = without.apply(chosen);
        Estimate excess = withoutChoices.minus(withoutFree);
        String facts = free.meaning() + ", which takes no decision, is worth " + Phrases.wins(worth) + " to "
                + side.name() + ", and all their choices together " + Phrases.wins(all.minus(withoutChoices));
        return Optional.of(Diagnosis.judged(
                        excess,
                        Severity.FLAW,
                        "What is free outweighs what is chosen",
                        "Choices outweigh what is free",
                        facts)
                .about(free.name())
                .reading("what " + free.name() + " adds to the win rate", worth, Unit.RATE, excess)
                .showing(Phrases.bars("What is free, against what is chosen", "The side has", Phrases.WIN_RATE)
                        .add("everything", all)
                        .add("no " + free.name(), withoutFree)
                        .add("no choices", withoutChoices)
                        .build(Words.capitalised(facts) + ".")));
    }
}
