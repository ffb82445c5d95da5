package fulcrum.analysis.audit.detectors;

import fulcrum.analysis.audit.Detector;
import fulcrum.analysis.audit.Diagnosis;
import fulcrum.analysis.audit.measure.Choices;
import fulcrum.analysis.audit.measure.Evidence;
import fulcrum.analysis.audit.measure.Matches;
import fulcrum.analysis.audit.measure.Side;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.tournament.Standings;
import fulcrum.analysis.tournament.Tournament;
import fulcrum.game.Alliances;
import fulcrum.game.Scenario;
import fulcrum.game.ScenarioEdits;
import fulcrum.result.Block;
import fulcrum.result.Chart;
import fulcrum.result.Estimate;
import fulcrum.result.Finding.Severity;
import fulcrum.result.Unit;
import fulcrum.scenario.Words;
import fulcrum.strategy.Strategy;
import java.util.List;

/** A named strategy with no conditions, which is the best answer to every other. */
public final class DominantStrategy implements Detector {
    /** With fewer, one is bound to be best. */
    private static final int FEWEST = 3;

    @Override
    public String name() {
        return "dominant-strategy";
    }

    @Override
    public String looksFor() {
        return "a strategy that needs no judgement";
    }

    @Override
    public List<Diagnosis> examine(Evidence evidence) {
        Scenario scenario = evidence.scenario();
        List<String> names = scenario.strategyNames().stream()
                .filter(name -> !Words.key(name).equals("random"))
                .toList();
        if (names.size() < FEWEST || !Tournament.fits(Alliances.of(scenario))) {
            return List.of();
        }
        Diagnosis sound =
                Diagnosis.sound("None of the " + names.size() + " strategies beats the rest without judgement.");
        if (!evidence.choices().stream().allMatch(one -> hasMindlessFavourite(one, scenario))) {
            return List.of(sound);
        }
        Side side = new Side(Alliances.of(scenario));
        List<Matches.Setup> pairings = names.stream()
                .flatMap(ours -> names.stream()
                        .map(theirs -> new Matches.Setup(
                                () -> scenario.with(ScenarioEdits.playing(side.members(), ours))
                                        .with(ScenarioEdits.playing(
                                                side.alliances().theirs(), theirs)),
                                side.members())))
                .toList();
        Standings standings = new Standings(
                names,
                evidence.matches(Evidence.Part.TOURNAMENT).scores(pairings).stream()
                        .map(outcome ->
                                outcome.value().map(Matches.Score::score).orElse(Estimate.EVEN))
                        .toList());
        int best = standings
                .dominant()
                .filter(one -> isMindless(scenario.strategy(names.get(one))))
                .orElse(-1);
        if (best < 0) {
            return List.of(sound);
        }
        Estimate average = standings.average(best);
        Chart.Builder chart =
                Phrases.bars("The strategy " + names.get(best) + " against each other", "Against", Phrases.WIN_RATE);
        standings.others(best).forEach(other -> chart.add(names.get(other), standings.headToHead(best, other)));
        String sentence =
                "The strategy " + names.get(best) + " takes no judgement, and is the best answer to each of the "
                        + names.size() + " that are written: it wins " + Phrases.rate(average) + " against the others.";
        return List.of(Diagnosis.of(Severity.WARNING, sentence)
                .reading("its win rate", average, Unit.RATE, Phrases.over(average, 0.5))
                .showing(chart.reference(0.5).build(sentence))
                .showing(Block.yaml(Playbook.of(scenario.game(), scenario.strategy(names.get(best)))
                        .yaml(names.get(best)))));
    }

    /** The best answer to all must be the best answer to the file's opponents, which has been measured already. */
    private static boolean hasMindlessFavourite(Choices side, Scenario scenario) {
        Estimate best = side.bestNamed().map(side.named()::get).orElse(Estimate.EVEN);
        return side.named().entrySet().stream()
                .anyMatch(one -> isMindless(scenario.strategy(one.getKey()))
                        && best.minus(one.getValue()).low() < Dilemma.SLIGHT);
    }

    /** A line that picks by some measure takes judgement too. */
    private static boolean isMindless(Strategy strategy) {
        return strategy.lists().values().stream()
                .flatMap(List::stream)
                .noneMatch(line -> line.text().matches("(?is).*(\\s(if|lowest|highest)\\s|\\().*"));
    }
}
