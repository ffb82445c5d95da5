package fulcrum.analysis.solve;

import fulcrum.analysis.Effort;
import fulcrum.analysis.match.Match;
import fulcrum.analysis.match.Playbook;
import fulcrum.analysis.match.Usage;
import fulcrum.analysis.match.Workload;
import fulcrum.analysis.variant.Batch;
import fulcrum.game.Restaging;
import fulcrum.game.Scenario;
import fulcrum.result.Estimate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Climbs through the strategy language, from the best strategy that is already written. Each round tries some edits
 * briefly, plays the most promising again on fresh trials, and keeps one only if it is clearly better.
 */
final class StrategySearch {
    /** @param tried how many strategies were played on the way */
    record Found(String name, Playbook playbook, Scenario scenario, int tried) {}

    private static final double WORK = 12 * Workload.SECOND;
    private static final int EDITS = 40;
    private static final int FINALISTS = 3;
    private static final int FEWEST_ROUNDS = 3;
    private static final int MOST_ROUNDS = 40;
    private static final int FINAL_BATCHES = 16;

    private final Problem problem;
    private final Scenario scenario;
    private final String name;
    private final Effort brief;
    private final Set<Playbook> tried = new HashSet<>();
    private int streams;

    private StrategySearch(Problem problem, Effort effort) {
        this.problem = problem;
        this.scenario = Restaging.scripted(problem.scenario());
        this.name = Playbook.freeName(scenario, "searched");
        this.brief = effort.withDepth(new Effort.Trials(Workload.BATCH));
    }

    static Found of(Problem problem, Effort effort) {
        return new StrategySearch(problem, effort).run();
    }

    private Found run() {
        Map<String, Playbook> library = Playbook.library(scenario);
        Edits edits =
                new Edits(scenario.game(), Usage.of(scenario, problem.camps(), brief), library.values(), brief.seed());
        Playbook own = Playbook.of(scenario.game(), problem.camps().leader().strategy());
        Playbook best = improved(own, List.copyOf(library.values()));
        Workload workload = Workload.of(scenario);
        double round = EDITS * (workload.setUp() + workload.perBatch())
                + (FINALISTS + 1) * (workload.setUp() + FINAL_BATCHES * workload.perBatch());
        long rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, Math.round(WORK / round)));
        for (int done = 0; done < rounds && edits.hasScope(); done++) {
            Playbook from = best;
            best = improved(
                    from,
                    Stream.generate(() -> edits.vary(from)).limit(4 * EDITS).toList());
        }
        best = tidied(best);
        return new Found(name, best, playedBy(best), tried.size());
    }

    private Playbook improved(Playbook best, List<Playbook> candidates) {
        tried.add(best);
        List<Playbook> fresh =
                candidates.stream().filter(tried::add).limit(EDITS).toList();
        List<Playbook> finalists = Stream.concat(
                        Stream.of(best),
                        Match.ranked(matches(fresh), next(1)).stream()
                                .limit(FINALISTS)
                                .map(fresh::get))
                .toList();
        List<Optional<Estimate>> results = Match.tried(matches(finalists), next(FINAL_BATCHES));
        Estimate bar = results.get(0).orElseGet(() -> matches(finalists).get(0).measure(brief));
        return IntStream.range(1, finalists.size())
                .filter(i -> results.get(i)
                        .filter(result -> result.minus(bar).low() > 0)
                        .isPresent())
                .boxed()
                .max(Comparator.comparingDouble(
                        i -> results.get(i).orElseThrow().value()))
                .map(finalists::get)
                .orElse(best);
    }

    /** Drops the lines and conditions that do nothing for it, one at a time, while it stays as good as it was. */
    private Playbook tidied(Playbook found) {
        Estimate bar = matches(List.of(found)).get(0).measure(next(4 * FINAL_BATCHES));
        Playbook best = found;
        for (int i = 0; i < Edits.simpler(best).size(); ) {
            Playbook simpler = Edits.simpler(best).get(i);
            boolean asGood = Match.tried(matches(List.of(simpler)), next(FINAL_BATCHES))
                    .get(0)
                    .filter(result -> result.minus(bar).high() >= 0)
                    .isPresent();
            best = asGood ? simpler : best;
            i += asGood ? 0 : 1;
        }
        return best;
    }

    private List<Match> matches(List<Playbook> playbooks) {
        return playbooks.stream()
                .map(playbook -> Match.of(() -> playedBy(playbook), problem.objective()))
                .toList();
    }

    private Scenario playedBy(Playbook playbook) {
        return playbook.playedBy(scenario, problem.camps().ours(), name);
    }

    private Effort next(int batches) {
        return Batch.stream(Workload.scaled(brief, batches), streams++);
    }
}
